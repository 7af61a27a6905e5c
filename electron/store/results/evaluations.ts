import { shownClass } from '../../../shared/classes/class-paths';
import type { Evaluation } from '../../../shared/evaluate/evaluation';
import { confusionCells, firstAndOthers } from '../../../shared/classes/label-sets';
import type { HeldOut } from '../../learn/model';
import { classesIn, type Answer, type Results } from '../../learn/validation/metrics';
import type { Stored } from '../documents/documents';
import type { Library } from '../database/library';
import { labelReader } from '../documents/classes';
import { LABELS, testedIn } from '../queries/scopes';
import { othersAsJson } from './predictions';

/** `ids` are the documents behind the results, starting at position `from`. One that has been removed meanwhile is passed over. */
export function putResults(
  library: Library,
  modelId: number,
  classes: string[],
  results: Results & Pick<HeldOut, 'confidences'>,
  ids: number[],
  from = 0,
): void {
  // The window asks for a cell by the names that it shows.
  const shown = classes.map(shownClass);
  ids.forEach((id, at) => {
    const i = from + at;
    const [actual, predicted] = namesAt(shown, results, i);
    const cells = confusionCells(actual, predicted).map((cell) => [cell.actual, cell.predicted]);
    library.run(
      `INSERT OR REPLACE INTO held_out (document_id, model_id, actual, predicted, confidence, other_predicted, other_actual, cells)
       SELECT id, ?, ?, ?, ?, ?, ?, ? FROM documents WHERE id = ? AND content_id IS NOT NULL`,
      ...[modelId, actual[0]!, predicted[0]!, results.confidences[i]!, othersAsJson(predicted)],
      ...[othersAsJson(actual), cells.length > 1 ? JSON.stringify(cells) : null, id],
    );
  });
}

/** The true and the predicted classes of one result. */
export function namesAt(classes: string[], results: Results, i: number): [string[], string[]] {
  const { actual, predicted } = results.sets ?? results;
  const names = (answer: Answer): string[] => classesIn(answer).map((k) => classes[k]!);
  return [names(actual[i]!), names(predicted[i]!)];
}

export function testDocuments(
  library: Library,
  sourceId: number,
): (Stored & { id: number; label?: string; otherLabels?: string[] })[] {
  const rows = library.all<Stored & { id: number; given: string }>(
    `SELECT id, content_id AS contentId, path, given FROM documents
     WHERE source_id = ? AND given IS NOT NULL AND content_id IS NOT NULL ORDER BY id`,
    sourceId,
  );
  return rows.map(({ given, ...row }) => ({ ...row, ...firstAndOthers(JSON.parse(given) as string[]) }));
}

export function putEvaluation(library: Library, modelId: number, sourceId: number, result: Evaluation): void {
  library.run(
    'INSERT OR REPLACE INTO evaluations VALUES (?, ?, ?)',
    modelId,
    sourceId,
    JSON.stringify(result),
  );
}

/** When a test source has changed, no model's results on it hold. */
export function dropEvaluations(library: Library, sourceId: number): void {
  library.run('DELETE FROM evaluations WHERE source_id = ?', sourceId);
  library.run(
    'DELETE FROM held_out WHERE document_id IN (SELECT id FROM documents WHERE source_id = ?)',
    sourceId,
  );
}

export function storedEvaluation(library: Library, modelId: number, sourceId: number): Evaluation | null {
  const row = library.get<{ result: string }>(
    'SELECT result FROM evaluations WHERE model_id = ? AND source_id = ?',
    modelId,
    sourceId,
  );
  return row ? (JSON.parse(row.result) as Evaluation) : null;
}

export interface Paired {
  id: number;
  labels: string[];
  /** Its labels when the other model was tested. */
  former: string[];
  mine: string[];
  other: string[];
}

/** What two models said of the documents that both were tested on, with those documents' present labels. */
export function pairedResults(
  library: Library,
  modelId: number,
  otherId: number,
  testId: number | undefined,
): Paired[] {
  const rows = library.all<
    Record<'labels' | 'mine' | 'other' | 'was', string> &
      Record<'myRest' | 'otherRest' | 'wasRest', string | null> & { id: number }
  >(
    `SELECT d.id, ${LABELS} AS labels, p.predicted AS mine, p.other_predicted AS myRest,
            o.predicted AS other, o.other_predicted AS otherRest, o.actual AS was, o.other_actual AS wasRest
     FROM held_out AS p JOIN held_out AS o ON o.document_id = p.document_id AND o.model_id = ?
     JOIN documents AS d ON d.id = p.document_id
     WHERE p.model_id = ? AND ${testedIn(testId)} AND labels <> '[]'`,
    ...[otherId, modelId],
  );
  const namesNow = labelReader(library);
  return rows.map(({ id, labels, mine, myRest, other, otherRest, was, wasRest }) => ({
    id,
    labels: namesNow(null, labels),
    former: namesNow(was, wasRest),
    mine: namesNow(mine, myRest),
    other: namesNow(other, otherRest),
  }));
}
