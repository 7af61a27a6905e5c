// A folder that a filing starts joins the library, so that labels go on following its files.
import { existsSync } from 'node:fs';
import { classKey } from '../../../../shared/classes/class-paths';
import type { SourceChoice } from '../../../../shared/sources';
import { listChildren } from '../../../readers/folder';
import { createLabeller } from '../../../readers/folder-classes';
import { readable } from '../../../readers/names';
import type { Library } from '../../../store/database/library';
import { listSources } from '../../../store/documents/sources';
import { overlap } from '../../paths';
import type { Plan } from '../planning/plan';

/** How such a folder is read: each path of folders is a class, with its dates left out. */
export const TARGET_CHOICE: SourceChoice = { classLevel: 'all' };

/**
 * Whether the plan's target is to become a source. It must be new or empty, since a folder with other contents is a
 * person's to add, and its folders must read as the classes that they are made for.
 */
export function startsSource(library: Library, { into, steps }: Plan): boolean {
  const labelOf = createLabeller(TARGET_CHOICE);
  const places = new Map(
    steps.filter(({ aside }) => !aside).map((step) => [`${step.label}\n${step.folder.join('/')}`, step]),
  );
  return (
    places.size > 0 &&
    !listSources(library).some(({ path }) => overlap(path, into)) &&
    (!existsSync(into) || listChildren(into).every(({ isPassedOver }) => isPassedOver)) &&
    [...places.values()].every(
      ({ folder, label }) => classKey(labelOf(folder.map(readable)) ?? '') === classKey(label),
    )
  );
}
