import { withShownClasses } from '../../../../shared/classes/class-paths';
import type { Language } from '../../../../shared/calls';
import {
  arrange,
  filledCells,
  type MATRIX_FORMATS,
  type MatrixMode,
  type MatrixOrder,
} from '../../../../shared/evaluate/confusion';
import type { Evaluation } from '../../../../shared/evaluate/evaluation';
import { toSpreadsheet, type Cell } from '../spreadsheet';
import { reportPage, type Subject } from './page';
import { matrixPicture } from './pictures';
import { WORDS } from './messages';

interface Look {
  format: (typeof MATRIX_FORMATS)[number];
  mode: MatrixMode;
  order: MatrixOrder;
  language: Language;
}

/** The matrix as a picture or a workbook, or the whole report. */
export async function exportEvaluation(
  result: Evaluation,
  subject: Subject,
  { format, mode, order, language }: Look,
): Promise<Buffer> {
  const evaluation = withShownClasses(result);
  const confusion = arrange(evaluation.confusion, order);
  const words = WORDS[language];
  if (format === 'xlsx') {
    const rows = confusion.labels.map((label): Cell[] => [label, ...confusion.labels.map(() => 0)]);
    for (const { row, column, size, share } of filledCells(confusion, mode))
      rows[row]![column + 1] = mode === 'counts' ? size : { value: share, format: '0.0%', text: '' };
    return toSpreadsheet(
      [[`${words.axes}   ·   ${words.modes[mode]}`, ...confusion.labels], ...rows],
      'xlsx',
    );
  }
  const matrix = matrixPicture(confusion, mode, words);
  return Buffer.from((format === 'svg' ? matrix : reportPage(evaluation, subject, matrix, language)).text);
}
