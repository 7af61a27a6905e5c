// The library's class list: the classes that have a description, even an empty one. They are learned with no examples.
import { createHash } from 'node:crypto';
import { isLearned, type ListedClass } from '../../../shared/classes/class-list';
import type { Library } from '../database/library';
import { rulesByClass } from '../rules/rules';

export function listedClasses(library: Library): ListedClass[] {
  const rules = rulesByClass(library);
  return library
    .all<ListedClass>('SELECT name, description FROM classes WHERE description IS NOT NULL ORDER BY key')
    .filter(({ name, description }) => isLearned({ name, description, rules: rules.get(name) }));
}

/** A model keeps that of the list which it learned. Empty for no list, unless the classes were said to be complete. */
export const listDigest = (listed: ListedClass[], isComplete = false): string =>
  (listed.length ? createHash('sha1').update(JSON.stringify(listed)).digest('base64') : '') +
  (isComplete ? ' complete' : '');

export function describeClass(library: Library, classId: number, description: string): void {
  library.run('UPDATE classes SET description = ?, made = 1 WHERE id = ?', description.trim(), classId);
}
