import type { Decision } from '../learn/classifier';
import type { Library } from './library';

export function putPrediction(
  library: Library,
  modelId: number,
  contentId: number,
  decision: Decision,
): void {
  const { label, confidence, status } = decision;
  library.run(
    'INSERT OR REPLACE INTO predictions VALUES (?, ?, ?, ?, ?)',
    contentId,
    modelId,
    label,
    confidence,
    status,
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
