// Exports a batch of the library. A sorted table comes back whole, its labelled rows beside the classified ones.
import { join } from 'node:path';
import type { Input } from '../../../shared/calls';
import { predictedLabels } from '../../../shared/classes/label-sets';
import { GuileiError } from '../../../shared/errors';
import { isStale } from '../../../shared/library';
import { unsureCause } from '../../../shared/threshold';
import { batchWithId } from '../../store/documents/batches';
import { UNTICKED_FROM } from '../../store/documents/group-names';
import { resultIds, resultReader } from '../../store/queries/batch-results';
import { verdictOf } from '../../store/queries/document-lists';
import { listClasses } from '../../store/queries/tallies';
import { BRANCHES, describeThreshold, sureBranchFinder } from '../../store/results/batch-thresholds';
import { listModels } from '../../store/results/models';
import { estimateSource } from '../classifying/estimating';
import { chunksOf, createPacer } from '../jobs/pacing';
import type { Context } from '../library/context';
import { checkFiled } from '../library/filed-files';
import { modifiedAt } from '../paths';
import type { Result } from './result';
import { exportResults } from './results';

const DOCUMENTS_A_STEP = 2000;

export async function exportBatch(
  context: Context,
  { batchId, format, language, countBy }: Input<'batches.export'>,
): Promise<Buffer> {
  const { library, workers, closing } = context;
  const { path, role, choice, modified, modelId } = batchWithId(library, batchId);
  await checkFiled(library, workers, closing.signal);
  const { threshold } = describeThreshold(library, batchId);
  const read = resultReader<Record<'branches' | 'untickedFrom', string | null>>(library, batchId, {
    branches: BRANCHES,
    untickedFrom: UNTICKED_FROM,
  });
  const findBranch = sureBranchFinder(library, batchId);
  const model = listModels(library).find(({ id }) => id === modelId);
  const pace = createPacer();
  const results: Result[] = [];
  for (const ids of chunksOf(resultIds(library, batchId), DOCUMENTS_A_STEP)) {
    await pace();
    for (const document of read(ids)) {
      // To untick a document says only what it is not. Any other class that the model guesses stands, as a guess.
      const { untickedFrom } = document;
      if (untickedFrom !== null && !predictedLabels(document).includes(untickedFrom))
        document.decidedBy = null;
      const { row, status, label, decidedBy, predicted, otherPredicted, confidence, filedAs, rules } =
        document;
      const decided = decidedBy === 'person';
      if (!status || (status === 'labelled' && !row)) continue;
      const branch =
        status === 'unsure' && !decided && !rules && document.branches && findBranch(document.branches);
      results.push({
        path: row ? path : join(path, document.path),
        sheet: document.sheet ?? undefined,
        row: row || null,
        status,
        // A person may also have decided that it has no class.
        ...(decided && label === null ? { label, confidence: null } : verdictOf(document)),
        reason:
          status !== 'unsure'
            ? document.reason
            : decided
              ? 'corrected'
              : isStale(model, predictedLabels(document))
                ? 'stale'
                : unsureCause(Boolean(document.familiar), threshold),
        branch: branch ? { label: branch } : undefined,
        model: rules
          ? { label: null, confidence: null }
          : { label: predicted, otherLabels: otherPredicted, confidence },
        decidedBy: untickedFrom === null ? decidedBy : rules ? 'rule' : null,
        // A rule that came after a person's answer or a filing is not the reason for its class.
        rules:
          !decided && (!filedAs || (decidedBy === 'rule' && filedAs === predicted)) && label === null
            ? rules
            : undefined,
      });
    }
  }
  // A table is read again for its other columns, and results must not land on other rows.
  if (results[0]?.row && modifiedAt(path) !== modified) throw new GuileiError('table-changed', { path });
  if (!results[0]?.row) results.sort((a, b) => (a.path < b.path ? -1 : 1));
  // The library knows the labels of a sorted table, and those that a person has taken away since.
  const classes = role === 'batch' ? listClasses(library).map(({ name }) => name) : undefined;
  const estimate = (format === 'xlsx' && (await estimateSource(context, batchId))) || undefined;
  return exportResults(workers, results, choice, format, closing.signal, {
    language,
    countBy,
    classes,
    estimate,
  });
}
