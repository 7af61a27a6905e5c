import { classKey } from '../../../shared/classes/class-paths';
import { GuileiError } from '../../../shared/errors';

const MAX_CLASSES = 1000;

export function requireFewEnough(classes: string[]): void {
  if (classes.length > MAX_CLASSES)
    throw new GuileiError('too-many-classes', { count: classes.length, limit: MAX_CLASSES });
}

/**
 * The distinct classes among some labels, in a fixed order. Where spellings differ only in space, width or letter
 * case, the commonest names the class.
 */
export function classNames(labels: Iterable<string>): string[] {
  const uses = new Map<string, number>();
  for (const label of labels) uses.set(label, (uses.get(label) ?? 0) + 1);
  const names = new Map<string, string>();
  for (const [label] of [...uses].sort(([a, m], [b, n]) => n - m || (a < b ? -1 : 1))) {
    if (!names.has(classKey(label))) names.set(classKey(label), label.trim());
  }
  return [...names.keys()].sort().map((key) => names.get(key)!);
}

/** Returns the function that finds a label, however it is spelled, among the classes. */
export function classFinder(classes: string[]): (label: string) => number | undefined {
  const positions = new Map(classes.map((name, position) => [classKey(name), position]));
  return (label) => positions.get(classKey(label));
}

/** The classes among some labels that are not among the known ones. */
export function unknownAmong(labels: string[], known: string[]): string[] {
  const findKnown = classFinder(known);
  return classNames(labels).filter((name) => findKnown(name) === undefined);
}
