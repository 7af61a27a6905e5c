// The precision is promised of the documents that the model decides, so a batch is assessed again when rules take some
// of them or give some back.
import { isSameSet } from '../../../shared/classes/label-sets';
import { groupBy } from '../../../shared/group-by';
import { ruleId, type ClassRule, type Rule } from '../../../shared/rules/rules';
import { listBatches } from '../../store/documents/batches';
import { currentNames } from '../../store/documents/classes';
import { putTrustCounts } from '../../store/results/batch-thresholds';
import { addRules, storedRules } from '../../store/rules/rules';
import { assessPredictions } from '../classifying/assessing';
import { loadClassifier, type Context } from '../library/context';

const idsOf = (rules: Rule[]): string[] => [...new Set(rules.map(ruleId))];

/** Runs an edit that may add or remove rules. `added` must hold all those that the library has not had since it opened. */
export async function editRules<T>(context: Context, added: Rule[], edit: () => T | Promise<T>): Promise<T> {
  const { library, ruleMatches } = context;
  const before = storedRules(library);
  const result = await (added.length ? ruleMatches.with(added, edit) : edit());
  if (isSameSet(idsOf(before), idsOf(storedRules(library)))) return result;
  for (const { id: batchId, modelId } of listBatches(library)) {
    if (!modelId) continue;
    const { assess } = await loadClassifier(context, modelId);
    putTrustCounts(library, batchId, modelId, await assessPredictions(library, { batchId, modelId }, assess));
  }
  return result;
}

/** Gives an imported model's rules to the library's classes, where they can be seen, changed and undone. */
export function adoptRules(context: Context, rules: ClassRule[]): Promise<void> {
  const { library, history } = context;
  return editRules(context, rules, () =>
    history.record('rule', () => {
      const currentName = currentNames(library);
      for (const [name, own] of groupBy(rules, ({ label }) => currentName(label)))
        addRules(library, name, own);
    }),
  );
}
