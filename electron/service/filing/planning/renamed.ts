// What the journals and a target's folders say of classes whose folders a person has renamed since they were filed into.
import { existsSync } from 'node:fs';
import { dirname, relative, sep } from 'node:path';
import { classKey, classPath, isWithin, levelsOf } from '../../../../shared/classes/class-paths';
import { withoutDates } from '../../../../shared/classes/date-folders';
import { onDisk, readable } from '../../../readers/names';
import type { TakenStep } from '../../../store/files/journal';
import { groupBy } from '../../../../shared/group-by';
import { isInOwnFolder, wentWithFolder, type Locator } from '../locate';
import type { Classes } from './target';

/** The class that a step's file has by lying at `path`. In a subfolder of its own class, or in no folder, it keeps its own. */
function classAt(into: string, { folder, label }: TakenStep, path: string): string {
  const levelsIn = (names: string[]): string[] => withoutDates(names.map(readable));
  const [before, now] = [levelsIn(folder), levelsIn(relative(into, path).split(sep).slice(0, -1))];
  // The folders above a class, such as those of a layout, are no part of its name.
  const levels = now.slice(Math.max(0, before.length - levelsOf(label).length));
  return isWithin(now, before) || !levels.length ? label : classPath(levels);
}

/** The step with its file's present path and class. Moving a file to another class's folder is a person's decision. */
export function asItLies(into: string, step: TakenStep, to: string): TakenStep {
  const label = classAt(into, step, to);
  const isResorted = label !== step.label && !wentWithFolder(step, to);
  return { ...step, to, label, ...(isResorted && { decidedBy: 'person' as const, confidence: null }) };
}

/** Returns `currentName` for a target in which a renamed folder still stands for the class that was filed into it. */
export async function withRenamedFolders(
  into: string,
  steps: Iterable<TakenStep>,
  locator: Locator,
  { currentName = (name) => name }: Classes,
): Promise<(label: string) => string> {
  const labels = new Map<string, string>();
  for (const [folder, filed] of groupBy(steps, ({ to }) => dirname(to))) {
    for (const step of existsSync(onDisk(folder)) ? [] : filed) {
      const path = (await locator.elsewhere(step)).find((path) => isInOwnFolder(step, path));
      if (!path) continue;
      labels.set(classKey(classAt(into, step, path)), step.label);
      break;
    }
  }
  return (label) => currentName(labels.get(classKey(label)) ?? label);
}
