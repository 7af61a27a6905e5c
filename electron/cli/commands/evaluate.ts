import { basename } from 'node:path';
import type { Language } from '../../../shared/calls';
import { commonestMistakes, confusedPairs, type Confusion } from '../../../shared/evaluate/confusion';
import { SPREADSHEET_FORMATS } from '../../../shared/documents';
import { GuileiError } from '../../../shared/errors';
import type { Evaluation } from '../../../shared/evaluate/evaluation';
import { joinLabels, labelsOf } from '../../../shared/classes/label-sets';
import type { Mistake } from '../../../shared/evaluate/metrics';
import { NOTES } from '../../../shared/evaluate/notes';
import { Classifier } from '../../learn/classifier';
import { entrySet } from '../../service/documents/document-set';
import { evaluateModel } from '../../service/evaluation/evaluation';
import { exportEvaluation } from '../../service/export/report/export';
import { WORDS } from '../../service/export/report/messages';
import { withOtherLabels } from '../../service/export/result';
import { resultRows } from '../../service/export/results';
import { toSpreadsheet } from '../../service/export/spreadsheet';
import { readModel } from '../../store/files/model-file';
import type { Engine } from '../engine';
import type { CommonOptions } from '../options';
import { planOutput } from '../output';
import { counted, percent, print, printJson, quoted, table, warn } from '../print';
import { warnOfSkipped } from '../unreadable';

export interface EvaluateOptions extends CommonOptions {
  out?: string;
  report?: string;
  language: Language;
}

/** A wider matrix would wrap in a terminal. */
const MAX_MATRIX_CLASSES = 24;
const PAIRS = 20;

export async function evaluate(
  { workers, progress, list }: Engine,
  modelPath: string,
  source: string,
  options: EvaluateOptions,
): Promise<void> {
  const { language } = options;
  const classifier = new Classifier(await readModel(modelPath));
  const { entries, passedOver } = await list(source, true, classifier.model.classes);
  const out = await planOutput(options.out, SPREADSHEET_FORMATS, entries, options);
  const report = await planOutput(options.report, ['html', 'htm'], entries, options);

  const { evaluation, unreadable, outcomes } = await evaluateModel(
    entrySet(workers, entries),
    classifier,
    progress,
  );
  const unlabelled = entries.length - outcomes.length;
  warnOfSkipped(unreadable, unlabelled);
  if (!evaluation.documents) throw new GuileiError('no-documents', { path: source });
  if (evaluation.unknownClasses.length) warn(NOTES.en.unknown(quoted(evaluation.unknownClasses)));
  if (evaluation.seenDocuments)
    warn(
      `The model was also trained on ${evaluation.seenDocuments} of these documents, which flatters its scores.`,
    );

  if (out) {
    const rows = resultRows(
      outcomes.map(([entry, outcome]) => ({
        ...entry,
        actual: joinLabels(labelsOf(entry)),
        ...withOtherLabels(outcome),
      })),
    );
    await out.write(await toSpreadsheet(rows, out.format));
  }
  if (report) {
    const subject = { model: basename(modelPath), source: basename(source) };
    const order = evaluation.perClass.length > MAX_MATRIX_CLASSES ? 'confusion' : 'name';
    await report.write(
      await exportEvaluation({ ...evaluation, unlabelledDocuments: unlabelled }, subject, {
        format: 'html',
        mode: 'counts',
        order,
        language,
      }),
    );
  }
  // With one label a document, both are the accuracy.
  const { accuracy: exactMatch, microF1 = exactMatch } = evaluation;
  if (options.json) printJson({ ...evaluation, microF1, exactMatch, unreadable, unlabelled, passedOver });
  else print(describe(evaluation));
}

function describeMistakes(mistakes: Mistake[]): string {
  const rows = commonestMistakes(mistakes, PAIRS).map(({ actual, predicted, kind, size }) => [
    WORDS.en.mistakes[kind](actual, predicted),
    size,
  ]);
  return rows.length
    ? table([[WORDS.en.pairs, WORDS.en.documents], ...rows])
    : 'No label was missed, and none was wrong.';
}

function describeMatrix(confusion: Confusion): string {
  const { labels, rows } = confusion;
  if (labels.length > MAX_MATRIX_CLASSES) {
    const pairs = confusedPairs(confusion, PAIRS).map(({ actual, predicted, size }) => [
      actual,
      predicted,
      size,
    ]);
    const commonest = table([['True', 'Predicted', 'Documents'], ...pairs], [0, 1]);
    return `The matrix is too wide to print; --report and --json have it. Its commonest mistakes:\n${commonest}`;
  }
  const header = ['', 'True \\ predicted', ...labels.map((_, k) => k + 1)];
  const body = rows.map((row, k) => [k + 1, labels[k]!, ...row.map((count) => count || '·')]);
  return table([header, ...body], [1]);
}

function describe(evaluation: Evaluation): string {
  const { documents, perClass, confusion, intervals, baseline, microF1, mistakes } = evaluation;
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
  const matrix = mistakes ? describeMistakes(mistakes) : describeMatrix(confusion);
  const score = (name: 'accuracy' | 'macroF1'): string =>
    `${percent(evaluation[name])} (${intervals[name].map((rate) => percent(rate)).join(' to ')})`;
  const headline = [
    `${counted(documents, 'document')}: ${microF1 === undefined ? 'accuracy' : 'exact match'} ${score('accuracy')}, macro-F1 ${score('macroF1')}, with 95% intervals.`,
    ...(microF1 === undefined ? [] : [`Micro-F1, over all their labels: ${percent(microF1)}.`]),
    `Always guessing “${baseline.label}” would score ${percent(baseline.accuracy)} and ${percent(baseline.macroF1)}.`,
  ].join('\n');
  return [classes, matrix, headline].join('\n\n');
}
