// A spot check stores only which documents were drawn. Its answers are their labels, and are read anew each time, so
// it follows every edit, undo and change of model.
import { isSameSet } from '../../../shared/classes/label-sets';
import { SPOT_CHECK_SIZE } from '../../../shared/spot-check';
import type { SpotCheck } from '../../learn/decision/threshold';
import type { Library } from '../database/library';
import { labelReader } from '../documents/classes';
import { IS_OPEN, IS_RULED, LABEL, NOT_REMOVED, OTHER_LABELS, WITH_PREDICTIONS } from '../queries/scopes';

export interface StoredCheck extends SpotCheck {
  size: number;
  left: number;
  /** Documents with higher ids came after the draw. */
  lastId: number;
}

interface Drawn {
  lastId: number;
  isAnswered: number;
  label: string | null;
  otherLabels: string;
  predicted: string | null;
  otherPredicted: string | null;
  trust: number | null;
}

/**
 * An answer becomes a label, and the next model is trained on it. That model is then judged by what it said of the
 * document while it was held out. If it was never held out, the answer says nothing of the model.
 */
function drawnFrom(library: Library, batchId: number, modelId: number | null): Drawn[] {
  return library.all(
    `SELECT last_id AS lastId, d.decided AS isAnswered, ${LABEL} AS label, ${OTHER_LABELS} AS otherLabels,
       coalesce(h.predicted, p.label) AS predicted, iif(h.predicted IS NULL, p.other_labels, h.other_predicted) AS otherPredicted,
       CASE WHEN h.predicted IS NOT NULL THEN h.confidence
            WHEN d.class_id IS NULL OR m.imported OR m.id = c.model_id OR d.labelled_at > m.created_at THEN p.trust END AS trust
     FROM spot_checks AS c JOIN documents AS d ON d.id = c.document_id JOIN sources AS s ON s.id = c.batch_id
     JOIN models AS m ON m.id = coalesce(?, s.model_id)
     LEFT JOIN predictions AS p ON p.document_id = d.id AND p.model_id = m.id
     LEFT JOIN held_out AS h ON h.document_id = d.id AND h.model_id = m.id
     WHERE c.batch_id = ? AND ${NOT_REMOVED} AND d.reason IS NULL AND NOT ${IS_RULED} ORDER BY c.position`,
    ...[modelId, batchId],
  );
}

/** The spot check, scored against the given model or else the one that the batch shows. */
export function storedCheck(
  library: Library,
  batchId: number,
  modelId: number | null = null,
): StoredCheck | undefined {
  const drawn = drawnFrom(library, batchId, modelId);
  if (!drawn.length) return undefined;
  const namesNow = labelReader(library);
  const answers = drawn.flatMap(({ isAnswered, label, otherLabels, predicted, otherPredicted, trust }) =>
    isAnswered && trust !== null
      ? { trust, isRight: isSameSet(namesNow(label, otherLabels), namesNow(predicted, otherPredicted)) }
      : [],
  );
  // Only answers before the first skipped document are a random sample, since a person may skip the hard ones.
  const left = drawn.filter(({ isAnswered }) => !isAnswered).length;
  const isFair =
    !left ||
    drawn.findIndex(({ isAnswered }) => !isAnswered) >= Math.max(SPOT_CHECK_SIZE, drawn.length - left);
  return { answers, isFair, size: drawn.length, left, lastId: drawn[0]!.lastId };
}

/** The open documents that came after the given one. */
export function countArrivals(library: Library, batchId: number, lastId: number): number {
  return library.number(
    `SELECT count(*) FROM documents AS d WHERE +source_id = ? AND d.id > ? AND ${IS_OPEN}`,
    batchId,
    lastId,
  );
}

/** Adds random open documents to the check. After new arrivals it starts afresh, so that they are as likely as any. */
export function drawSpotCheck(library: Library, batchId: number): void {
  library.transaction(() => {
    const check = storedCheck(library, batchId);
    if (check && countArrivals(library, batchId, check.lastId))
      library.run('DELETE FROM spot_checks WHERE batch_id = ?', batchId);
    library.run(
      `INSERT INTO spot_checks (batch_id, document_id, model_id, last_id)
       SELECT s.id, d.id, s.model_id, (SELECT max(id) FROM documents) FROM ${WITH_PREDICTIONS}
       WHERE s.id = ?1 AND ${IS_OPEN} AND p.trust IS NOT NULL
         AND d.id NOT IN (SELECT document_id FROM spot_checks WHERE batch_id = ?1)
       ORDER BY random() LIMIT ${SPOT_CHECK_SIZE}`,
      batchId,
    );
  });
}
