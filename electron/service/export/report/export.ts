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
import { allNotes, evaluationNotes, NOTES } from '../../../../shared/evaluate/notes';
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

/** The matrix as a picture or a workbook, or the whole report. Each has the notes that the screen has. */
export async function exportEvaluation(
  result: Evaluation,
  { isOffline, ...subject }: Omit<Subject, 'notes'> & { isOffline?: boolean },
  { format, mode, order, language }: Look,
): Promise<Buffer> {
  const evaluation = withShownClasses(result);
  const confusion = arrange(evaluation.confusion, order);
  const words = WORDS[language];
  const notes = allNotes(evaluationNotes(evaluation, language));
  if (isOffline) notes.push(NOTES[language].offline(subject.source!));
  if (format === 'xlsx') {
    const rows = confusion.labels.map((label): Cell[] => [label, ...confusion.labels.map(() => 0)]);
    for (const { row, column, size, share } of filledCells(confusion, mode))
      rows[row]![column + 1] = mode === 'counts' ? size : { value: share, format: '0.0%', text: '' };
    return toSpreadsheet(
      [
        [`${words.axes}   ·   ${words.modes[mode]}`, ...confusion.labels],
        ...rows,
        ...(notes.length ? [[], ...notes.map((note) => [note])] : []),
      ],
      'xlsx',
    );
  }
  const matrix = matrixPicture(confusion, mode, words, format === 'svg' ? notes : []);
  return Buffer.from(
    (format === 'svg' ? matrix : reportPage(evaluation, { ...subject, notes }, matrix, language)).text,
  );
}
