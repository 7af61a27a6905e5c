import { classKey } from '../../../shared/classes/class-paths';
import { labelDocuments } from '../../store/documents/labels';
import { declineRule, kindGroups, kindMembers, offeredRules } from '../../store/rules/offers';
import { previewing } from '../../store/rules/preview';
import { addRules, storedRules } from '../../store/rules/rules';
import { inSteps } from '../jobs/pacing';
import type { Handlers } from '../library/context';
import { editRules } from '../rules/editing';

export const ruleHandlers: Handlers<'rules'> = {
  'rules.preview': ({ library, ruleMatches, closing }, { label, classId, rules, others }) => {
    const rivals =
      others?.flatMap((other) => other.rules.map((rule) => ({ ...rule, label: other.label }))) ??
      storedRules(library).filter((rule) => classKey(rule.label) !== classKey(label));
    const [named = null] = library.ids('SELECT id FROM classes WHERE key = ?', classKey(label));
    return ruleMatches.with([...rules, ...rivals], () =>
      inSteps(previewing(library, classId ?? named, rules, rivals), closing.signal),
    );
  },

  'rules.add': (context, { name, rules }) =>
    editRules(context, rules, () =>
      context.history.record('rule', () => addRules(context.library, name, rules)),
    ),

  'rules.groups': ({ library }, { batchId }) => kindGroups(library, batchId),

  'rules.nameGroup': ({ library, history }, { batchId, kind, name }) => {
    const ids = kindMembers(library, batchId, kind);
    return history.record('label', () => labelDocuments(library, ids, name), ids);
  },

  'rules.offers': ({ library }) => offeredRules(library),

  'rules.decline': ({ library }, { kind }) => declineRule(library, kind),
};
