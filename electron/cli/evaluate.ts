import { GuileiError } from '../../shared/errors';
import type { Metrics } from '../../shared/metrics';
import { listSource } from '../readers/source';
import { evaluateModel } from '../service/evaluation';
import { resultRows } from '../service/spreadsheet';
import { isLabelled } from '../service/labelled';
import { readModel } from '../store/model-file';
import { withEngine } from './engine';
import { columnChoice, type CommonOptions } from './options';
import { spreadsheetOutput } from './output';
import { counted, percent, print, printJson, quoted, table, warn, warnOfSkipped } from './print';

export interface EvaluateOptions extends CommonOptions {
  out?: string;
}

/** A wider matrix would wrap in a terminal. */
const MAX_MATRIX_CLASSES = 24;

export async function evaluate(modelPath: string, source: string, options: EvaluateOptions): Promise<void> {
  const model = await readModel(modelPath);
  const { entries } = listSource(source, columnChoice(options, true));
  const write = options.out === undefined ? undefined : spreadsheetOutput(options.out, entries);
  const labelled = entries.filter(isLabelled);
  const { metrics, unknownClasses, unreadable, results } = await withEngine(options, (text, progress) =>
    evaluateModel(text, model, labelled, progress),
  );
  warnOfSkipped(unreadable, entries.length - labelled.length);
  if (!metrics.documents) throw new GuileiError('no-documents', { path: source });
  if (unknownClasses.length)
    warn(`The model never learned ${quoted(unknownClasses)}; those documents count as wrong.`);

  await write?.(
    resultRows(results.map(([entry, outcome]) => ({ ...entry, actual: entry.label, ...outcome }))),
  );
  if (options.json) printJson({ ...metrics, unknownClasses, unreadable });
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
