// Of identical files, and of the versions of one document, one is filed. A move sets the others aside.
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isVouched } from '../../../../shared/deciders';
import type { Surplus } from '../../../../shared/filing';
import { groupBy } from '../../../../shared/group-by';
import { COPIES_FOLDERS } from '../../../readers/folder';
import { onDisk, readable } from '../../../readers/names';
import { stampOf } from '../../../readers/stamp';
import { companionOf, isFolderAt } from '../../../readers/units';
import { marksOf, originalFirst } from '../../../text/versions/marks';
import { groupingVersions } from '../../../text/versions/versions';
import { createPacer, inSteps } from '../../jobs/pacing';
import { hashOf } from '../disk';
import type { Candidate } from './candidate';
import { Folder } from './folder';

/** Why a file is not needed, and the file that makes it so. */
export interface Spare {
  aside: Surplus;
  /** It must still be as it was planned when the other is set aside. */
  copyOf: { path: string; stamp: string | null };
}

/** A file that could be the one to keep. `filedAt` is where it lies in the target, if it was filed before. */
export interface Contender {
  candidate: Candidate;
  isLinked: boolean;
  filedAt?: string;
}

export const spareOf = (aside: Surplus, path: string): Spare => ({
  aside,
  copyOf: { path, stamp: stampOf(path) },
});

/** The one that the target has, or else one in the language of the classes. */
export function copiesFolder(into: string, classes: string[]): Folder {
  const present = Object.values(COPIES_FOLDERS).find((name) => existsSync(onDisk(join(into, name))));
  const name = present ?? COPIES_FOLDERS[/\p{sc=Han}/u.test(classes.join()) ? 'zh' : 'en'];
  return new Folder(join(into, name), [name], present ? 1 : 0);
}

/** Empty files are not copies of each other, and a saved page's bytes say nothing of its pictures. */
export const mayBeSpare = ({ from, stamp }: Candidate): boolean =>
  !stamp?.startsWith('0 ') && !companionOf(from);

const nameOf = ({ from }: Candidate): string => readable(basename(from));
const several = <T>(groups: Map<unknown, T[]>): T[][] =>
  [...groups.values()].filter(({ length }) => length > 1);

/** For each file that is new to the target and not needed there, the one that is filed in its place. */
export async function findSpares(contenders: Contender[]): Promise<Map<Candidate, Spare>> {
  const pace = createPacer();
  const kept = new Map<Candidate, [Surplus, Contender]>();
  const files = contenders.map((one) => ({
    name: nameOf(one.candidate),
    stamp: one.candidate.stamp,
    ...one,
  }));
  const free = files.filter(({ candidate }) => !candidate.isWanted);

  for (const sameSize of several(groupBy(free, ({ stamp, filedAt }) => !filedAt && parseInt(stamp!)))) {
    for (const { candidate } of sameSize) {
      await pace();
      // Filing says so if it cannot be read.
      candidate.hash ??= await hashOf(candidate.from).catch(() => null);
    }
    for (const same of several(groupBy(sameSize, ({ candidate }) => candidate.hash ?? null))) {
      await pace();
      // A link cannot be moved, and a person's class outranks the model's.
      const weigh = ({ isLinked, candidate }: Contender): number =>
        2 * Number(isLinked) - Number(isVouched(candidate.decidedBy));
      const [first, ...others] = originalFirst(same.filter(({ candidate }) => mayBeSpare(candidate))).sort(
        (a, b) => weigh(a) - weigh(b),
      );
      for (const { candidate } of others) kept.set(candidate, ['copy', first!]);
    }
  }

  const keys = new Map<Contender, string>();
  for (const file of free.filter(({ candidate }) => !kept.has(candidate))) {
    await pace();
    keys.set(file, `${dirname(file.candidate.from)}\0${marksOf(file.name).key}\0${file.candidate.label}`);
  }
  for (const alike of several(groupBy(free, (file) => keys.get(file) ?? null))) {
    if (alike.every(({ filedAt }) => filedAt)) continue;
    const read = [];
    for (const file of alike) {
      await pace();
      const { candidate, filedAt } = file;
      if (mayBeSpare(candidate) && !isFolderAt(filedAt ?? candidate.from))
        read.push({ ...file, text: await candidate.text() });
    }
    for (const [newest, ...older] of await inSteps(groupingVersions(read)))
      for (const { candidate, filedAt } of older) if (!filedAt) kept.set(candidate, ['version', newest!]);
  }

  const spares = new Map<Candidate, Spare>();
  for (const [candidate, direct] of kept) {
    // A copy of an older version is an older version.
    const [aside, { candidate: keeper, filedAt }] = kept.get(direct[1].candidate) ?? direct;
    spares.set(candidate, spareOf(aside, filedAt ?? keeper.from));
  }
  return spares;
}
