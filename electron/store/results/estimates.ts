// Accuracy is estimated on the documents that the person wants sorted: every batch, and any others with no class.
import type { Library } from '../database/library';
import type { Stored } from '../documents/documents';
import { LABEL, NOT_REMOVED, sourcesOf } from '../queries/scopes';

export interface AtHand extends Stored {
  id: number;
  /** What the person has said of it, if anything. */
  answer: string | null;
  isAnswered: number;
}

/** A sample that stays the same while the documents do, however many are reviewed, so that models are compared on it. */
export function sampleAtHand(library: Library, size: number): AtHand[] {
  return library.all(
    `SELECT id, content_id AS contentId, path, ${LABEL} AS answer, decided AS isAnswered FROM documents AS d
     WHERE id IN (
       SELECT id FROM documents AS d WHERE reason IS NULL AND ${NOT_REMOVED} AND (source_id IN ${sourcesOf('batch')}
         OR (source_id IN ${sourcesOf('sorted')} AND given IS NULL AND filed_as IS NULL))
       ORDER BY id * 2654435761 % 4294967296 LIMIT ?)
     ORDER BY id`,
    size,
  );
}

/** A model's label for each document of the sample, and the trust in it. */
export type Guesses = [label: string | null, trust: number][];

export function storedGuesses(library: Library, modelId: number, sample: string): Guesses | undefined {
  const row = library.get<{ guesses: string }>(
    'SELECT guesses FROM sample_guesses WHERE model_id = ? AND sample = ?',
    ...[modelId, sample],
  );
  return row && (JSON.parse(row.guesses) as Guesses);
}

export function putGuesses(library: Library, modelId: number, sample: string, guesses: Guesses): void {
  library.run(
    'INSERT OR REPLACE INTO sample_guesses SELECT id, ?, ? FROM models WHERE id = ?',
    ...[sample, JSON.stringify(guesses), modelId],
  );
}
