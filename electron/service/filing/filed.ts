// Filed is not labelled: a file that lies in a class folder only because a model put it there teaches nothing.
import { join, relative, resolve, sep } from 'node:path';
import { isVouched } from '../../../shared/deciders';
import { levelsOf } from '../../../shared/classes/class-paths';
import { nameKey } from '../../../shared/names';
import type { Content } from '../../readers/content';
import type { Entry, Listing } from '../../readers/entry';
import type { TreeHistory } from '../../readers/folder-roles';
import { readable } from '../../readers/names';
import { resolveLinks } from '../../readers/real-path';
import { statWhole } from '../../readers/tree';
import { readJournals, type TakenStep } from '../../store/files/journal';
import { groupBy } from '../../../shared/group-by';
import { judgeChange } from '../../text/edits';
import { isInside, pathIn, foldersAbove } from '../paths';
import { hashOf } from './disk';
import { isFiled } from './ledger';
import { mayBeFileOf, wentWithFolder } from './locate';
import { Whereabouts } from './whereabouts';

/** Whether the names on a path hold a class's levels, in order. Years, say, may lie between them. */
function namesClass(names: string[], label: string): boolean {
  const levels = levelsOf(label).map(nameKey);
  for (const name of names) if (nameKey(readable(name)) === levels[0]) levels.shift();
  return !levels.length;
}

/** Adds what the journals of these targets say of the folders under `root`: which were filed from, into, or whole. */
export function withFilings<History extends TreeHistory>(
  root: string,
  targets: string[],
  history: History,
): History {
  const journals = targets.flatMap((into) => readJournals(into));
  const inTree = (paths: string[]): string[] => paths.flatMap((path) => pathIn(root, path) ?? []);
  const filed = inTree(journals.flatMap(({ steps }) => steps.filter(isFiled).map(({ to }) => to)));
  const inboxes = journals.filter(({ root, into }) => root !== into && !isInside(into, root));
  return {
    ...history,
    filed,
    settled: [...(history.settled ?? []), ...foldersAbove(filed)],
    batches: [...(history.batches ?? []), ...inTree(inboxes.map(({ root }) => root))],
  };
}

function unlabel(entry: Entry): void {
  [entry.filedAs, entry.label] = [entry.label, undefined];
}

/**
 * Takes the label from each file under `root` that a model filed. Renaming or copying the file changes nothing, and
 * nor does renaming its folder; moving it to another class's folder is a person's decision. A file whose bytes
 * have changed is left to `unlabelEdited`.
 */
export async function unlabelFiled(root: string, listing: Listing): Promise<void> {
  const realRoot = resolveLinks(root);
  const [steps, filedAt, lostAt] = [
    [] as TakenStep[],
    new Map<string, TakenStep>(),
    new Map<string, TakenStep>(),
  ];
  for (const into of listing.filedInto ?? []) {
    const whereabouts = new Whereabouts(into, readJournals(into));
    for (const step of whereabouts.ledger.latest) {
      const path = await whereabouts.pathOf(step);
      steps.push(step);
      if (path) filedAt.set(path, step);
      if (path !== step.to) lostAt.set(step.to, step);
    }
  }
  const bySize = groupBy(steps, ({ size, decidedBy }) => !isVouched(decidedBy) && size);
  const isStillGuess = (step: TakenStep, path: string, label: string): boolean =>
    !isVouched(step.decidedBy) &&
    (path === step.to ||
      namesClass(relative(realRoot, step.to).split(sep), label) ||
      wentWithFolder(step, path));

  async function isCopyOfGuess(path: string, label: string): Promise<boolean> {
    const stats = statWhole(path)!;
    const isOrdinary = stats.isFile() || stats.isDirectory();
    const suspects = ((isOrdinary && bySize.get(stats.size)) || []).filter((step) =>
      mayBeFileOf(step, stats),
    );
    const hash = suspects.length && (await hashOf(path));
    return suspects.some((step) => step.hash === hash && isStillGuess(step, path, label));
  }

  for (const [position, entry] of bySize.size ? listing.entries.entries() : []) {
    if (entry.label === undefined) continue;
    const path = join(realRoot, relative(resolve(root), resolve(entry.path)));
    const [filed, lost] = [filedAt.get(path), lostAt.get(path)];
    try {
      if (filed ? isStillGuess(filed, path, entry.label) : await isCopyOfGuess(path, entry.label))
        unlabel(entry);
      else if (!filed && lost?.sketch && !isVouched(lost.decidedBy))
        (listing.changedSinceFiled ??= []).push({ position, sketch: lost.sketch });
    } catch {
      // Reading it will say what is wrong with it.
    }
  }
}

/** A changed file is still the model's guess, unless it is plainly another document, which a person has saved there. */
export async function unlabelEdited(
  listing: Listing,
  read: (entry: Entry) => Promise<Content>,
): Promise<void> {
  for (const { position, sketch } of listing.changedSinceFiled ?? []) {
    const entry = listing.entries[position]!;
    const content = await read(entry);
    if (!('text' in content) || judgeChange({ sketch }, content.text) !== 'other') unlabel(entry);
  }
}
