import { SPREADSHEET_FORMATS } from '../../shared/documents';
import { GuileiError } from '../../shared/errors';
import type { Metrics } from '../../shared/metrics';
import { evaluateModel } from '../service/evaluation';
import { resultRows, toSpreadsheet } from '../service/spreadsheet';
import { isLabelled } from '../service/labelled';
import { readModel } from '../store/model-file';
import { writeWhole } from '../store/write-file';
import type { Engine } from './engine';
import type { CommonOptions } from './options';
import { checkOutput } from '../service/output';
import { counted, percent, print, printJson, quoted, table, warn, warnOfSkipped } from './print';

export interface EvaluateOptions extends CommonOptions {
  out?: string;
}

/** A wider matrix would wrap in a terminal. */
const MAX_MATRIX_CLASSES = 24;

export async function evaluate(
  { text, progress, list }: Engine,
  modelPath: string,
  source: string,
  options: EvaluateOptions,
): Promise<void> {
  const model = await readModel(modelPath);
  const { entries, passedOver } = await list(source, true);
  const format =
    options.out === undefined ? undefined : checkOutput(options.out, SPREADSHEET_FORMATS, entries);
  const labelled = entries.filter(isLabelled);
  const { metrics, unknownClasses, unreadable, results } = await evaluateModel(
    text,
    model,
    labelled,
    progress,
  );
  warnOfSkipped(unreadable, entries.length - labelled.length);
  if (!metrics.documents) throw new GuileiError('no-documents', { path: source });
  if (unknownClasses.length)
    warn(`The model never learned ${quoted(unknownClasses)}; those documents count as wrong.`);

  if (format) {
    const rows = resultRows(
      results.map(([entry, outcome]) => ({ ...entry, actual: entry.label, ...outcome })),
    );
    await writeWhole(options.out!, await toSpreadsheet(rows, format));
  }
  if (options.json)
    printJson({
      ...metrics,
      unknownClasses,
      unreadable,
      unlabelled: entries.length - labelled.length,
      passedOver,
    });
  else print(describe(metrics));
}

function describe({ documents, accuracy, macroF1, perClass, confusion }: Metrics): string {
  const classes = table([
    ['Class', 'Precision', 'Recall', 'F1', 'Documents'],
    ...perClass.map((row) => [
      row.label,
      percent(row.precision),
      percent(row.recall),
      percent(row.f1),
      row.support,
    ]),
  ]);
  const matrix =
    confusion.labels.length > MAX_MATRIX_CLASSES
      ? 'The confusion matrix is too wide to print; --json has it.'
      : table(
          [
            ['', 'True \\ predicted', ...confusion.labels.map((_, k) => k + 1)],
            ...confusion.rows.map((row, k) => [
              k + 1,
              confusion.labels[k]!,
              ...row.map((count) => count || '·'),
            ]),
          ],
          [1],
        );
  const headline = `${counted(documents, 'document')}: accuracy ${percent(accuracy)}, macro-F1 ${percent(macroF1)}.`;
  return [classes, matrix, headline].join('\n\n');
}
