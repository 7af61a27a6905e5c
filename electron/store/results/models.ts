import { randomUUID } from 'node:crypto';
import { mkdir, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { GuileiError } from '../../../shared/errors';
import type { ModelSummary } from '../../../shared/library';
import { PRECISION_RANGE, type Threshold } from '../../../shared/threshold';
import { staysInUse, type ModelDetails } from '../../../shared/train/training';
import { createForecast } from '../../learn/decision/batch';
import { exampleCount, heldOutMetrics, modelDetails, type Model } from '../../learn/model';
import type { ListedClass } from '../../../shared/classes/class-list';
import { listDigest, listedClasses } from '../documents/class-list';
import { currentNames } from '../documents/classes';
import { putLearned, putModelClasses, staleClasses, type Example } from './stale';
import { putResults } from './evaluations';
import { putFinding } from './findings';
import { putSuspects } from './health';
import type { Library } from '../database/library';
import { isComplete } from '../database/preferences';
import { writeModel } from '../files/model-file';

/** So many examples, or held-out results, are written before the window's calls get a turn. */
const RESULTS_A_STEP = 1500;

interface Origin {
  /** The library's documents that it was trained on. */
  examples?: Example[];
  /** The documents behind the model's held-out results. */
  heldOutIds?: number[];
  /** The class list that it learned, if its method learns one. */
  listed?: ListedClass[];
  seconds?: number;
  name?: string | null;
  imported?: boolean;
  interim?: boolean;
}

/** The row starts as that of an interim model with no name, so that no list shows it before it is whole. */
function insertModel(
  library: Library,
  model: Model,
  file: string,
  { seconds = 0, imported, listed }: Origin,
): number {
  const modelId = library.insert(
    `INSERT INTO models (file, method, created_at, seconds, documents, classes, metrics, details, imported, list_digest, interim)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 1)`,
    ...[file, model.recipe.method, Date.now(), seconds, exampleCount(model), model.classes.length],
    ...[JSON.stringify(heldOutMetrics(model)), JSON.stringify(modelDetails(model)), imported ? 1 : 0],
    listed ? listDigest(listed, model.recipe.isComplete) : null,
  );
  putModelClasses(library, modelId, model.classes);
  const forecast = createForecast(model);
  const forecasts = [];
  for (let percent: number = PRECISION_RANGE.least; percent <= PRECISION_RANGE.most; percent++) {
    const { threshold, obstacle, reviewShare } = forecast(percent / 100);
    forecasts.push([modelId, percent, threshold, obstacle, reviewShare]);
  }
  library.insertAll('assurances', forecasts);
  return modelId;
}

/**
 * Stores a model and, as a rule, puts it in use. It is listed only once its file and results are whole, so a failure at
 * any point leaves the library as it was. Returns its id.
 */
export async function addModel(library: Library, model: Model, origin: Origin): Promise<number> {
  const { examples = [], heldOutIds = [], name = null, imported = false, interim = false } = origin;
  const { classes, heldOut } = model;
  const file = `${randomUUID()}.guilei`;
  const path = join(library.modelFolder, file);
  await mkdir(library.modelFolder, { recursive: true });
  await writeModel(path, model);
  try {
    const modelId = library.transaction(() => insertModel(library, model, file, origin));
    for (let from = 0; from < examples.length; from += RESULTS_A_STEP) {
      await setImmediate();
      library.transaction(() => {
        putLearned(library, modelId, examples.slice(from, from + RESULTS_A_STEP));
        putResults(library, modelId, classes, heldOut, heldOutIds.slice(from, from + RESULTS_A_STEP), from);
      });
    }
    library.transaction(() => {
      const inUse = modelInUse(library);
      library.run('UPDATE models SET name = ?, interim = ? WHERE id = ?', name, Number(interim), modelId);
      if (imported || (!interim && !staysInUse(inUse, exampleCount(model)))) activateModel(library, modelId);
      // Labels are judged by the default method alone, as in the health check. A weaker one would doubt good labels.
      if (!heldOutIds.length || model.recipe.method !== 'auto') return;
      putSuspects(library, classes, heldOut, heldOutIds);
      // A large library holds out only a quarter, and then the other documents have not been checked.
      putFinding(library, 'suspects', {
        isComplete: 2 * heldOutIds.length > exampleCount(model),
        at: Date.now(),
      });
    });
    return modelId;
  } catch (error) {
    await rm(path, { force: true });
    library.run('DELETE FROM models WHERE file = ?', file);
    throw error;
  }
}

/** An interim model counts only while it is in use or a batch shows it, unless a person has named it. */
const IS_LISTED = `(NOT interim OR active OR name IS NOT NULL OR EXISTS (SELECT 1 FROM sources AS s WHERE s.model_id = models.id))`;

export function listModels(library: Library): ModelSummary[] {
  const rows = library.all<Omit<ModelSummary, 'forecast' | 'staleClasses'> & Threshold>(
    `
    SELECT id, name, method, created_at AS createdAt, seconds, documents, classes, active, imported,
           list_digest <> ? AS hasOldList,
           iif(metrics ->> 'documents', metrics ->> 'accuracy', NULL) AS accuracy,
           iif(metrics ->> 'documents', metrics ->> 'macroF1', NULL) AS macroF1,
           metrics ->> 'microF1' IS NOT NULL AS hasSeveralLabels,
           percent / 100.0 AS precision, threshold, obstacle, review_share AS reviewShare
    FROM models JOIN assurances ON model_id = id AND percent = (SELECT percent FROM preferences)
    WHERE ${IS_LISTED} ORDER BY id DESC`,
    listDigest(listedClasses(library), isComplete(library)),
  );
  const currentName = currentNames(library);
  return rows.map(({ precision, threshold, obstacle, reviewShare, ...row }) => ({
    ...row,
    active: Boolean(row.active),
    imported: Boolean(row.imported),
    hasSeveralLabels: Boolean(row.hasSeveralLabels),
    hasOldList: Boolean(row.hasOldList),
    staleClasses: [...new Set(staleClasses(library, row.id).map(currentName))],
    forecast: { precision, threshold, obstacle, reviewShare },
  }));
}

export const modelInUse = (library: Library): ModelSummary | undefined =>
  listModels(library).find(({ active }) => active);

type ModelRow = Record<'file' | 'details', string>;

function modelRow(library: Library, modelId: number): ModelRow {
  const row = library.get<ModelRow>('SELECT file, details FROM models WHERE id = ?', modelId);
  if (!row) throw new GuileiError('gone');
  return row;
}

/** Its name, or else its number. */
export function modelTitle(library: Library, modelId: number | null): string {
  return (
    library.get<{ name: string | null }>('SELECT name FROM models WHERE id = ?', modelId)?.name ??
    `#${modelId}`
  );
}

export function storedDetails(library: Library, modelId: number): ModelDetails {
  return JSON.parse(modelRow(library, modelId).details) as ModelDetails;
}

export function modelPath(library: Library, modelId: number): string {
  return join(library.modelFolder, basename(modelRow(library, modelId).file));
}

export function activeModelId(library: Library): number {
  const row = library.get<{ id: number }>('SELECT id FROM models WHERE active');
  if (!row) throw new GuileiError('no-model');
  return row.id;
}

export function activateModel(library: Library, modelId: number): void {
  library.transaction(() => {
    modelRow(library, modelId);
    library.run('UPDATE models SET active = 0');
    library.run('UPDATE models SET active = 1 WHERE id = ?', modelId);
  });
}

/** It stays listed when another takes its place, though it was learned in the background. */
export function keepModel(library: Library, modelId: number): void {
  library.run('UPDATE models SET interim = 0 WHERE id = ?', modelId);
}

export function renameModel(library: Library, modelId: number, name: string): void {
  if (!library.run('UPDATE models SET name = ? WHERE id = ?', name.trim() || null, modelId))
    throw new GuileiError('gone');
}

/** If it was in use, the newest of the others takes over. */
export async function deleteModel(library: Library, modelId: number): Promise<void> {
  const path = modelPath(library, modelId);
  library.transaction(() => {
    library.run('DELETE FROM models WHERE id = ?', modelId);
    library.run(
      `UPDATE models SET active = 1 WHERE id = (SELECT id FROM models WHERE ${IS_LISTED} ORDER BY active DESC, id DESC)`,
    );
  });
  await rm(path, { force: true });
}

export async function deleteUnusedModels(library: Library): Promise<void> {
  await Promise.all(
    library.ids(`SELECT id FROM models WHERE NOT ${IS_LISTED}`).map((id) => deleteModel(library, id)),
  );
}
