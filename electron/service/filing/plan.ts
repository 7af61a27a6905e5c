import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { nameKey } from '../../../shared/documents';
import { GuileiError } from '../../../shared/errors';
import type { Exclusion } from '../../../shared/filing';
import { listChildren } from '../../readers/folder';
import { readJournals, standingSteps, type Step } from '../../store/files/journal';
import { onDisk, readable } from '../../readers/names';
import { stampOf } from '../../readers/stamp';
import { isInside } from '../paths';
import { createPacer } from '../jobs/pacing';
import { hashOf } from './disk';
import { folderNameFor, Names } from './names';

export type Candidate = Pick<Step, 'from' | 'label' | 'confidence' | 'byPerson' | 'documentId'> & {
  /** The file as it was when it was classified. */
  stamp: string | null;
};
export type Planned = Candidate & Pick<Step, 'folder' | 'name'> & { to: string };

export interface Plan {
  /** The folder that the files come from. */
  root: string;
  into: string;
  steps: Planned[];
  staying: { path: string; reason: Exclusion }[];
}

/** Returns the function from a class to its folder: the one that the target has for it, or a new one. */
function classFolders(into: string): (label: string) => { folder: string; names: Names } {
  const children = existsSync(into) ? listChildren(into) : [];
  const taken = new Names(children.map(({ name }) => name));
  // A link could lead out of the target.
  const usable = children.filter(
    ({ isFolder, isLink, isPassedOver }) => isFolder && !isLink && !isPassedOver,
  );
  const folders = new Map<string, { folder: string; names: Names }>();
  return (label) => {
    if (!folders.has(label)) {
      const wanted = folderNameFor(label);
      const present =
        usable.find(({ name }) => name === wanted) ??
        usable.find(({ name }) => nameKey(readable(name)) === nameKey(wanted));
      const folder = present?.name ?? taken.claim(wanted, '');
      const shared = [...folders.values()].find((other) => other.folder === folder);
      const inside = present && !shared ? listChildren(present.path).map(({ name }) => name) : [];
      folders.set(label, shared ?? { folder, names: new Names(inside) });
    }
    return folders.get(label)!;
  };
}

/** Says where each file would go. Changes nothing. `classes` are all that a folder of the target may stand for. */
export async function planFiling(
  root: string,
  into: string,
  candidates: Candidate[],
  classes: string[],
): Promise<Plan> {
  if (existsSync(into) && !statSync(into).isDirectory())
    throw new GuileiError('not-a-folder', { path: into });
  const filed = readJournals(into).flatMap(standingSteps);
  const [sizes, hashes] = [new Set(filed.map(({ size }) => size)), new Set(filed.map(({ hash }) => hash))];
  const classKeys = new Set(classes.map((label) => nameKey(folderNameFor(label))));

  async function exclusionOf({ from, stamp }: Candidate): Promise<Exclusion | undefined> {
    if (isInside(from, into) && dirname(from) !== into) {
      const folder = relative(into, from).split(sep)[0]!;
      if (isInside(into, root) || classKeys.has(nameKey(readable(folder)))) return 'in-target';
    }
    if (!stamp || stampOf(from) !== stamp) return 'changed';
    const isFiled = sizes.has(statSync(onDisk(from)).size) && hashes.has(await hashOf(from));
    return isFiled ? 'filed-before' : undefined;
  }

  const plan: Plan = { root, into, steps: [], staying: [] };
  const folderOf = classFolders(into);
  const pace = createPacer();
  for (const candidate of candidates.toSorted((a, b) => (a.from < b.from ? -1 : 1))) {
    await pace();
    const reason = await exclusionOf(candidate).catch(() => 'failed' as const);
    if (reason) {
      plan.staying.push({ path: candidate.from, reason });
      continue;
    }
    const { folder, names } = folderOf(candidate.label);
    const name = names.claim(basename(candidate.from));
    plan.steps.push({ ...candidate, folder, name, to: join(into, folder, name) });
  }
  return plan;
}
