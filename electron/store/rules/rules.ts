import { classKey } from '../../../shared/classes/class-paths';
import { groupBy } from '../../../shared/group-by';
import { distinctRules, requireFewRules, type ClassRule, type Rule } from '../../../shared/rules/rules';
import type { Library } from '../database/library';
import { classNamed, currentNames } from '../documents/classes';

/** The field and value of each of a list of rules, passed as one JSON value. */
export const GIVEN_RULES = "(SELECT j.value ->> 'field', j.value ->> 'value' FROM json_each(?) AS j)";

/** By class, and then as they were written. */
export const storedRules = (library: Library): ClassRule[] =>
  library.objects<ClassRule>(
    { label: 'name', field: 'field', value: 'value' },
    '(SELECT name, field, value FROM rules JOIN classes AS k ON k.id = class_id ORDER BY key, rules.id)',
  );

/** By the names of the classes that have any. */
export const rulesByClass = (library: Library): Map<string, Rule[]> =>
  new Map(
    [...groupBy(storedRules(library), ({ label }) => label)].map(([label, rules]) => [
      label,
      rules.map(({ field, value }) => ({ field, value })),
    ]),
  );

const rulesOf = (library: Library, classId: number): Rule[] =>
  library.all('SELECT field, value FROM rules WHERE class_id = ? ORDER BY id', classId);

/** Call it inside `RuleMatches.with`, which knows the documents that they match. */
export function setRules(library: Library, classId: number, rules: Rule[]): void {
  library.run('DELETE FROM rules WHERE class_id = ?', classId);
  const rows = distinctRules(rules).map(({ field, value }) => [classId, field, value]);
  library.insertAll('rules (class_id, field, value)', rows);
  // A class with rules stays even when its folder and documents have gone.
  if (rows.length) library.run('UPDATE classes SET made = 1 WHERE id = ?', classId);
}

export function addRules(library: Library, name: string, rules: Rule[]): void {
  const classId = classNamed(library, name);
  setRules(library, classId, [...rulesOf(library, classId), ...rules]);
  requireFewRules(storedRules(library).length);
}

/** The library's rules for a model's file. A class that has been renamed since has the name that the model knows. */
export function rulesForModel(library: Library, classes: string[]): ClassRule[] {
  const currentName = currentNames(library);
  const names = new Map(classes.map((name) => [classKey(currentName(name)), name]));
  return storedRules(library).map((rule) => ({
    ...rule,
    label: names.get(classKey(rule.label)) ?? rule.label,
  }));
}
