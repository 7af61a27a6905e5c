// The calls for trying rules out and for offering them. The class list's calls read and save them.
import * as z from 'zod';
import { className, id } from '../library';
import { MAX_RULES, rule } from './rules';

/** So many documents are named in a preview. */
export const SHOWN_OF_RULE = 5;

export const ruleList = z.array(rule).max(MAX_RULES);

const some = z.object({
  count: z.int(),
  /** `label` is the other class. It is null where there is none, as when a person has said that none fits. */
  first: z.array(z.object({ name: z.string(), row: z.int().nullable(), label: z.string().nullable() })),
});

const preview = z.object({
  /** Documents that wait for a class, and would get this one. */
  caught: some,
  /** Those that another class's rules match too, which would be unsure. */
  shared: some,
  /** Those that a person has put elsewhere. They stay there. */
  contradicted: some,
  /** Those that have the class already. */
  agreeing: z.int(),
  /** With a rule for pictures: those that are still to be looked at. It will take the ones with no writing. */
  unseen: z.int(),
});

/** Files with no text that have one kind or ending. */
const kindGroup = z.object({ kind: z.string(), size: z.int() });

export const RULE_CALLS = {
  /** What these rules would do as those of a class, beside the `others`: by default, the saved rules of all other classes. */
  'rules.preview': {
    input: z.object({
      label: z.string(),
      classId: id.optional(),
      rules: ruleList,
      others: z.array(z.object({ label: z.string(), rules: ruleList })).optional(),
    }),
    output: preview,
  },
  /** A new name makes a class. */
  'rules.add': { input: z.object({ name: className, rules: ruleList }), output: z.void() },
  /** The files of a batch that have no text and wait for a class, the largest group first. */
  'rules.groups': { input: z.object({ batchId: id }), output: z.array(kindGroup) },
  /** Gives a class to all of such a group, and makes no rule. Answers how many that reached. */
  'rules.nameGroup': { input: z.object({ batchId: id, kind: z.string(), name: className }), output: z.int() },
  /** The rules that a person's labels suggest: they have put `size` files of that kind into one class. */
  'rules.offers': { input: z.void(), output: z.array(kindGroup.extend({ label: z.string() })) },
  /** No rule for that kind is offered again. */
  'rules.decline': { input: z.object({ kind: rule.shape.value }), output: z.void() },
} as const;

export type RulePreview = z.infer<typeof preview>;
export type KindGroup = z.infer<typeof kindGroup>;
