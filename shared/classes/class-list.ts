import { GuileiError } from '../errors';
import { MAX_NAME_LENGTH } from '../names';
import { requireFewRules, type ClassRule, type Rule } from '../rules/rules';
import { isNamedForKind } from '../rules/written';
import { classKey, shownClass } from './class-paths';

export const MAX_DESCRIPTION_LENGTH = 10_000;

/** A class that a person has told of. It is learned from its name and description, even with no examples. */
export interface ListedClass {
  /** Its name, or path. */
  name: string;
  /** What belongs in it. It may be empty. */
  description: string;
  /** Absent where it has none. */
  rules?: Rule[];
}

/**
 * Whether a model learns a class from the list. One whose rules are all kinds of file holds no text, and would only draw
 * documents away from the others; unless it is described and named for something else, as “Courses” with its videos is.
 */
export function isLearned({
  name,
  description,
  rules = [],
}: Pick<ListedClass, 'name'> & Partial<ListedClass>): boolean {
  const hasOnlyKinds = rules.length > 0 && rules.every(({ field }) => field === 'kind');
  return description !== undefined && !(hasOnlyKinds && (!description || isNamedForKind(name)));
}

export const rulesOfList = (classes: Pick<ListedClass, 'name' | 'rules'>[]): ClassRule[] =>
  classes.flatMap(({ name, rules = [] }) => rules.map((rule) => ({ label: name, ...rule })));

/** As a list has it, with the number or code that stood beside it. */
export interface WrittenClass extends ListedClass {
  code?: string;
}

export function checkClassList(classes: ListedClass[]): void {
  const seen = new Set<string>();
  for (const { name } of classes) {
    if (name.length > MAX_NAME_LENGTH) throw new GuileiError('long-class-name', { name: name.slice(0, 30) });
    if (seen.has(classKey(name))) throw new GuileiError('listed-twice', { name: shownClass(name) });
    seen.add(classKey(name));
  }
  requireFewRules(rulesOfList(classes).length);
}

const unnumbered = (name: string): string =>
  classKey(name).replace(/(?<=^|\/)[a-z]?\d+[\s._、-]*(?=\p{L})/gu, '');

/**
 * Gives each class the name that folders or cells already have for it: 财务 is the folder “01 财务”, and “3 = Delivery” is the
 * label 3, whose meaning then opens its description.
 */
export function withKnownNames(classes: WrittenClass[], known: string[]): ListedClass[] {
  const byKey = new Map(known.map((name) => [classKey(name), name]));
  const listed = new Set(classes.map(({ name }) => classKey(name)));
  const free = new Set(known.filter((name) => !listed.has(classKey(name))));
  const take = (fits: (name: string) => boolean): string | undefined => {
    const [only, another] = [...free].filter(fits);
    return only !== undefined && another === undefined && free.delete(only) ? only : undefined;
  };
  return classes.map(({ name, description, code, ...rules }) => {
    const bare = unnumbered(name);
    const same =
      byKey.get(classKey(name)) ??
      take((other) => unnumbered(other) === classKey(name) || classKey(other) === bare);
    const coded =
      same === undefined && code ? take((other) => classKey(other) === classKey(code)) : undefined;
    return coded === undefined
      ? { name: same ?? name, description, ...rules }
      : { name: coded, description: [shownClass(name), description].filter(Boolean).join(': '), ...rules };
  });
}
