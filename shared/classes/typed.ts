// What a person may mean by the class names that they type.
import { nameKey } from '../names';
import { classPath, levelsOf, levelsWritten } from './class-paths';
import { typedLabels } from './separators';

export interface KnownClass {
  /** In its shown form. */
  name: string;
  /** For a nested class, the start of its name that is its parent's path. */
  parent: string;
}

export interface Reading extends KnownClass {
  isNew: boolean;
}

/** The classes whose names hold the text: the earlier in the name, the sooner. */
export function classesHolding<T extends { name: string }>(text: string, classes: T[]): T[] {
  const at = ({ name }: T): number => nameKey(name).indexOf(nameKey(text));
  return classes.filter((one) => at(one) >= 0).sort((a, b) => at(a) - at(b) || a.name.length - b.name.length);
}

/**
 * What to call a typed class. A slash in a new name makes a subclass, as it does in a class list. A name that starts with
 * a known class or branch is left for the library to place, which knows how that is spelled and parted.
 */
export function typedPath(text: string, names: string[]): string {
  const key = nameKey(text);
  const branchOf = (name: string): string => nameKey(name).slice(0, nameKey(name).indexOf('/') + 1);
  const isKnown = names.some(
    (name) => nameKey(name) === key || (branchOf(name) && key.startsWith(branchOf(name))),
  );
  return isKnown ? text : classPath(levelsWritten(text));
}

/** The class of that very name, else the only one whose last level it is, else a new one. */
function classFor(text: string, classes: KnownClass[]): Reading {
  const key = nameKey(text);
  const leaves = classes.filter(({ name, parent }) => nameKey(name.slice(parent.length)) === key);
  const found = classes.find(({ name }) => nameKey(name) === key) ?? (leaves.length === 1 && leaves[0]);
  return found
    ? { ...found, isNew: false }
    : {
        name: typedPath(
          text,
          classes.map(({ name }) => name),
        ),
        parent: '',
        isNew: true,
      };
}

const distinct = <T>(items: T[], keyOf: (item: T) => string): T[] =>
  items.filter((item, i) => items.findIndex((other) => keyOf(other) === keyOf(item)) === i);

/**
 * The sets of labels that a text may stand for. The first, which Enter takes, is what was typed. Up to `most` longer
 * names that hold it follow, and last the whole text as one new name.
 */
export function readingsOf(text: string, classes: KnownClass[], most: number): Reading[][] {
  const parts = typedLabels(
    text,
    classes.map(({ name }) => name),
  );
  if (!parts.length) return [];
  const typed = parts.map((part) => classFor(part, classes));
  const longer = (start: Reading[], end: string): Reading[][] =>
    classesHolding(end, classes).map((one) => [...start, { ...one, isNew: false }]);
  const completed = [...longer([], text), ...longer(typed.slice(0, -1), parts.at(-1)!)];
  const whole = text.trim();
  const isTaken = classes.some(({ name }) => nameKey(name) === nameKey(whole));
  const asOneName = isTaken ? [] : [[{ name: whole, parent: '', isNew: true }]];
  const keyOf = ({ name }: Reading): string => JSON.stringify(levelsOf(name).map(nameKey));
  return distinct(
    [typed, ...completed.slice(0, most), ...asOneName].map((set) => distinct(set, keyOf)),
    (set) => set.map(keyOf).join('\n'),
  );
}
