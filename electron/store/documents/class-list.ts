// The library's class list: the classes that have a description, even an empty one. They are learned with no examples.
import { createHash } from 'node:crypto';
import type { ListedClass } from '../../../shared/classes/class-list';
import type { Library } from '../database/library';

export const listedClasses = (library: Library): ListedClass[] =>
  library.all('SELECT name, description FROM classes WHERE description IS NOT NULL ORDER BY key');

/** A model keeps that of the list which it learned. Empty for no list. */
export const listDigest = (listed: ListedClass[]): string =>
  listed.length ? createHash('sha1').update(JSON.stringify(listed)).digest('base64') : '';

export function describeClass(library: Library, classId: number, description: string): void {
  library.run('UPDATE classes SET description = ?, made = 1 WHERE id = ?', description.trim(), classId);
}
