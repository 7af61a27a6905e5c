// Tells columns that are the levels of one class, such as 大类 and 小类, from columns that are rivals.
import { nameKey } from '../../../shared/names';
import { labelText } from './labels';
import type { Cell } from './sheet';

/** The share of rows that must agree, which allows for a few slips. */
const AGREEING = 0.95;
/** Only a subclass that comes again can disagree with itself, so fewer such rows than this show nothing. */
const LEAST_REPEATS = 5;
/** Every class may have a subclass of this name. */
const CATCH_ALL = /^(其[他它余餘]类?|others?|misc(ellaneous)?)$/;

/** Whether each value of the lower column lies under one value of the upper, and there are more of them. */
function nests(body: Cell[][], upper: number, lower: number): boolean {
  const parentsOf = new Map<string, Map<string, number>>();
  for (const cells of body) {
    const child = labelText(cells[lower]);
    if (!child) continue;
    const [parents, parent] = [parentsOf.get(child) ?? new Map<string, number>(), labelText(cells[upper])];
    parentsOf.set(child, parents.set(parent, (parents.get(parent) ?? 0) + 1));
  }
  const homes = new Set<string>();
  let [paths, repeats, strays] = [0, 0, 0];
  for (const [child, parents] of parentsOf) {
    const named = [...parents].filter(([parent]) => parent).sort((a, b) => b[1] - a[1]);
    const kept = CATCH_ALL.test(nameKey(child)) ? named : named.slice(0, 1);
    const rows = [...parents.values()].reduce((sum, count) => sum + count, 0);
    for (const [parent] of kept) homes.add(parent);
    paths += kept.length;
    repeats += rows - kept.length;
    strays += rows - kept.reduce((sum, [, count]) => sum + count, 0);
  }
  return (
    homes.size > 1 && paths > homes.size && repeats >= LEAST_REPEATS && strays <= (1 - AGREEING) * repeats
  );
}

/** The columns from the top level down, if each clearly nests in the one before. */
export function asLevels<Column extends { position: number; profile: { distinct: number } }>(
  columns: Column[],
  body: Cell[][],
): Column[] | undefined {
  const levels = columns.toSorted((a, b) => a.profile.distinct - b.profile.distinct);
  const isNested = levels.slice(1).every(({ position }, i) => nests(body, levels[i]!.position, position));
  return isNested ? levels : undefined;
}
