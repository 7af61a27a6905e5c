// A model is stale in a class if it learned a label of that class which has since been taken back, or if the class is gone.
// It would be surest of that very mistake, so nothing that it puts into the class is sure until it has been trained again.
import { classKey } from '../../../shared/classes/class-paths';
import { labelsOf } from '../../../shared/classes/label-sets';
import { groupBy } from '../../../shared/group-by';
import type { Library } from '../database/library';
import { findClass } from '../documents/classes';
import type { TrainingDocument } from '../documents/examples';

export type Example = Pick<TrainingDocument, 'id' | 'label' | 'otherLabels'>;

export function putModelClasses(library: Library, modelId: number, classes: string[]): void {
  library.insertAll(
    'model_classes (model_id, label, key)',
    classes.map((label) => [modelId, label, classKey(label)]),
  );
}

/** The examples are as they were when the training began. Some of their labels may have been withdrawn during it. */
export function putLearned(library: Library, modelId: number, examples: Example[]): void {
  const pairs = examples.flatMap((example) => labelsOf(example).map((label) => ({ id: example.id, label })));
  for (const [label, members] of groupBy(pairs, (pair) => pair.label))
    library.run(
      `INSERT OR IGNORE INTO learned_labels
       SELECT value, m.id, NOT EXISTS (SELECT 1 FROM labels WHERE document_id = value AND class_id = ?)
       FROM model_classes AS m, json_each(?) WHERE model_id = ? AND m.key = ?`,
      ...[findClass(library, label) ?? null, JSON.stringify(members.map(({ id }) => id))],
      ...[modelId, classKey(label)],
    );
}

/** The documents whose labels the model learned, and which have lost them. */
export function withdrawnDocuments(library: Library, modelId: number): Set<number> {
  const rows = library.all<{ id: number }>(
    `SELECT document_id AS id FROM learned_labels
     WHERE withdrawn AND model_class_id IN (SELECT id FROM model_classes WHERE model_id = ?)`,
    modelId,
  );
  return new Set(rows.map(({ id }) => id));
}

/** As the model names them. */
export function staleClasses(library: Library, modelId: number | null): string[] {
  return library
    .all<{ label: string }>(
      `SELECT label FROM model_classes AS m WHERE model_id = ?
         AND (is_gone OR EXISTS (SELECT 1 FROM learned_labels WHERE model_class_id = m.id AND withdrawn))`,
      modelId,
    )
    .map(({ label }) => label);
}
