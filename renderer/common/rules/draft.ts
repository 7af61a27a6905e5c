// A class's rules while they are edited. The boxes keep what was typed, even if it cannot be read yet.
import { FILE_KINDS, isFileKind, type FileKind } from '../../../shared/rules/kinds';
import { distinctRules, RULE_FIELDS, type Rule, type RuleField } from '../../../shared/rules/rules';
import { parseRules, writeRules } from '../../../shared/rules/written';

export interface RuleDraft {
  kinds: FileKind[];
  /** That of `kind` holds the endings. */
  typed: Record<RuleField, string>;
}

export function draftOf(rules: Rule[] = []): RuleDraft {
  const typed = rules.filter(({ field, value }) => field !== 'kind' || !isFileKind(value));
  return {
    kinds: FILE_KINDS.filter((kind) => rules.some(({ field, value }) => field === 'kind' && value === kind)),
    typed: {
      kind: writeRules('kind', typed),
      name: writeRules('name', typed),
      text: writeRules('text', typed),
    },
  };
}

/** Throws if a box cannot be read. */
export const rulesOf = ({ kinds, typed }: RuleDraft): Rule[] =>
  distinctRules([
    ...kinds.map((value): Rule => ({ field: 'kind', value })),
    ...RULE_FIELDS.flatMap((field) => parseRules(field, typed[field])),
  ]);

/** Undefined if a box cannot be read. */
export function readableRules(draft: RuleDraft): Rule[] | undefined {
  try {
    return rulesOf(draft);
  } catch {
    return undefined;
  }
}
