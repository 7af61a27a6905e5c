import type { Decision } from '../learn/classifier';
import type { Library } from './library';

/** Joins documents `d` to their batch's predictions `p`. */
export const WITH_PREDICTIONS = `
  documents AS d JOIN sources AS s ON s.id = source_id
  JOIN predictions AS p ON p.content_id = d.content_id AND p.model_id = s.model_id
  JOIN assurances AS a ON a.model_id = s.model_id AND a.percent = (SELECT percent FROM preferences)`;

/** Their status at the library's precision; `doubtOf` in SQL, so that lists can be paged by it. */
export const STATUS = "iif(p.familiar AND p.confidence >= a.threshold, 'sure', 'unsure')";

export function putPrediction(
  library: Library,
  modelId: number,
  contentId: number,
  decision: Decision,
): void {
  const { label, confidence, familiar } = decision;
  library.run(
    'INSERT OR REPLACE INTO predictions VALUES (?, ?, ?, ?, ?)',
    contentId,
    modelId,
    label,
    confidence,
    Number(familiar),
  );
}

/** Shows a batch's predictions, and drops those of models that no batch shows any more. */
export function completeBatch(library: Library, batchId: number, modelId: number): void {
  library.transaction(() => {
    library.run('UPDATE sources SET model_id = ? WHERE id = ?', modelId, batchId);
    library.run(
      'DELETE FROM predictions WHERE model_id NOT IN (SELECT model_id FROM sources WHERE model_id IS NOT NULL)',
    );
  });
}
