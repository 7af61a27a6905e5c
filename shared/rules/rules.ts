// A rule says of a class that a kind of file, or a word in a name or text, belongs in it. Any one rule is enough.
import * as z from 'zod';
import { shownClass } from '../classes/class-paths';
import { GuileiError } from '../errors';
import { nameKey } from '../names';

export const RULE_FIELDS = ['kind', 'name', 'text'] as const;
export const MAX_RULE_LENGTH = 100;
/** In one library or model. Every document is matched against each. */
export const MAX_RULES = 2000;

/** The value of a `kind` is one of `FILE_KINDS`, or an ending with its dot. */
export const rule = z.object({ field: z.enum(RULE_FIELDS), value: z.string().min(1).max(MAX_RULE_LENGTH) });
export const classRule = rule.extend({ label: z.string() });

export type RuleField = (typeof RULE_FIELDS)[number];
export type Rule = z.infer<typeof rule>;
export type ClassRule = z.infer<typeof classRule>;

export const ruleId = ({ field, value }: Rule): string => `${field} ${value}`;

/** Without those that differ from an earlier one only in width or letter case. */
export function distinctRules(rules: Rule[]): Rule[] {
  const seen = new Set<string>();
  return rules.filter(({ field, value }) => seen.size < seen.add(`${field} ${nameKey(value)}`).size);
}

export function requireFewRules(count: number): void {
  if (count > MAX_RULES) throw new GuileiError('too-many-rules', { count, limit: MAX_RULES });
}

/** The classes of some rules, each once. A document that matches the rules of several is unsure between them. */
export const classesOfRules = (rules: ClassRule[] = []): string[] => [
  ...new Set(rules.map(({ label }) => label)),
];

export const isPictureRule = ({ field, value }: Rule): boolean => field === 'kind' && value === 'picture';

/** For the command line and for exports, whose values are in English. */
export const ruleInWords = ({ field, value }: Rule): string =>
  field === 'kind' ? `kind is ${value}` : `${field} has “${value}”`;

/** Why rules gave a document its class, or left it between several. */
export function reasonInWords(rules: ClassRule[]): string {
  const of = (label: string): string =>
    rules.flatMap((found) => (found.label === label ? ruleInWords(found) : [])).join(', ');
  const classes = classesOfRules(rules);
  return classes.length > 1
    ? `rules-conflict: ${classes.map((label) => `${shownClass(label)} (${of(label)})`).join('; ')}`
    : `rule: ${of(classes[0]!)}`;
}
