// The documents of a batch that were drawn at random for review, all with the same chance. An answer is the document's label,
// and is read anew each time, so it follows every edit and undo. It is scored by the last model that had not learned it.
import { DRAWN, SMALL_BATCH } from '../../../shared/draws';
import { isRight, type Scored } from '../../learn/decision/estimate';
import type { Answer } from '../../learn/decision/threshold';
import type { Library } from '../database/library';
import { labelReader } from '../documents/classes';
import { IDS, IS_OPEN, IS_RULED, LABEL, NOT_REMOVED, OTHER_LABELS } from '../queries/scopes';
import { WITH_PREDICTIONS_OF } from './predictions';

/** A person may pass over the hard ones, so the answers after this many have been passed over are no random sample. */
const MOST_PASSED_OVER = 3;

export interface Draws {
  /** The latest last. */
  answers: (Answer & Scored)[];
  /** The documents that are still to be answered, in the order of their drawing. */
  waiting: number[];
  /** Answers that do not count until the documents before them are answered. */
  heldBack: number;
  /** Documents with higher ids came after the first draw. */
  lastId: number;
}

interface Row {
  id: number;
  lastId: number;
  isOpen: number;
  answeredAt: number;
  label: string | null;
  otherLabels: string;
  said: string | null;
  otherSaid: string | null;
  trust: number | null;
}

export function storedDraws(library: Library, batchId: number): Draws {
  const rows = library.all<Row>(
    `SELECT d.id, last_id AS lastId, NOT d.decided AS isOpen, answered_at AS answeredAt, ${LABEL} AS label,
       ${OTHER_LABELS} AS otherLabels, said, other_said AS otherSaid, trust
     FROM draws AS c CROSS JOIN documents AS d ON d.id = c.document_id
     WHERE c.batch_id = ? AND iif(d.decided, ${NOT_REMOVED} AND trust IS NOT NULL AND NOT ${IS_RULED}, ${IS_OPEN})
     ORDER BY c.position`,
    batchId,
  );
  const waiting = rows.filter(({ isOpen }) => isOpen);
  const end = waiting[MOST_PASSED_OVER] ? rows.indexOf(waiting[MOST_PASSED_OVER]) : rows.length;
  const counted = rows.slice(0, end).filter(({ isOpen }) => !isOpen);
  const namesNow = labelReader(library);
  const answers = counted
    .sort((a, b) => a.answeredAt - b.answeredAt)
    .map(({ label, otherLabels, said, otherSaid, trust }) => {
      const scored = {
        trust: trust!,
        predicted: namesNow(said, otherSaid),
        actual: namesNow(label, otherLabels),
      };
      return { ...scored, isRight: isRight(scored) };
    });
  return {
    answers,
    waiting: waiting.map(({ id }) => id),
    heldBack: rows.length - waiting.length - answers.length,
    lastId: rows[0]?.lastId ?? 0,
  };
}

/** Notes what the model on show says of the drawn documents that it has not learned. */
export function scoreDraws(library: Library, batchId: number): void {
  library.run(
    `UPDATE draws SET said = p.label, other_said = p.other_labels, trust = p.trust FROM predictions AS p
     WHERE batch_id = ?1 AND p.document_id = draws.document_id AND p.model_id = (SELECT model_id FROM sources WHERE id = ?1)
       AND p.trust IS NOT NULL AND NOT p.is_learned`,
    batchId,
  );
}

/** The open documents that came after the given one. */
export function countArrivals(library: Library, batchId: number, lastId: number): number {
  return library.number(
    `SELECT count(*) FROM documents AS d WHERE +source_id = ? AND d.id > ? AND ${IS_OPEN}`,
    batchId,
    lastId,
  );
}

/** Draws from the open documents that the model has classified. A null model is the one on show. */
export function drawMore(library: Library, batchId: number, modelId: number | null, count: number): void {
  library.run(
    `INSERT INTO draws (batch_id, document_id, last_id)
     SELECT s.id, d.id, (SELECT max(id) FROM documents) FROM ${WITH_PREDICTIONS_OF}
     WHERE s.id = ? AND ${IS_OPEN} AND p.trust IS NOT NULL AND NOT p.is_learned AND d.id NOT IN (SELECT document_id FROM draws)
     ORDER BY random() LIMIT ?`,
    ...[modelId, batchId, count],
  );
  scoreDraws(library, batchId);
}

/** Makes the batch's draws up to the usual number. Once most of it has come since the first, they are made afresh. */
export function drawUsual(library: Library, batchId: number, modelId: number): void {
  library.transaction(() => {
    const open = countArrivals(library, batchId, 0);
    if (open <= SMALL_BATCH) return;
    if (2 * countArrivals(library, batchId, storedDraws(library, batchId).lastId) > open)
      library.run('DELETE FROM draws WHERE batch_id = ?', batchId);
    const { answers, waiting, heldBack } = storedDraws(library, batchId);
    drawMore(library, batchId, modelId, Math.max(0, DRAWN - answers.length - waiting.length - heldBack));
  });
}

/** Before a person labels these documents. Those that are given a class together have not each been read, and are no answers. */
export function noteAnswers(library: Library, documentIds: number[], isAlone: boolean): void {
  const ids = JSON.stringify(documentIds);
  if (isAlone) library.run(`UPDATE draws SET answered_at = ? WHERE document_id IN ${IDS}`, Date.now(), ids);
  else
    library.run(
      `DELETE FROM draws WHERE document_id IN ${IDS} AND NOT (SELECT decided FROM documents WHERE id = document_id)`,
      ids,
    );
}
