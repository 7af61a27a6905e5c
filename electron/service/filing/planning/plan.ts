// Says where each file would go. Changes nothing.
import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { isVouched } from '../../../../shared/deciders';
import { GuileiError } from '../../../../shared/errors';
import {
  AUTO_LAYOUT,
  type Exclusion,
  type FilingDate,
  type StayingCause,
  type YearDoubts,
} from '../../../../shared/filing';
import { onDisk, readable } from '../../../readers/names';
import { stampOf } from '../../../readers/stamp';
import { companionOf } from '../../../readers/units';
import { journalPaths, readingJournals, type TakenStep } from '../../../store/files/journal';
import type { Step } from '../../../store/files/journal-format';
import { dateOfDocument } from '../../../text/fields/dates';
import { createPacer, inSteps } from '../../jobs/pacing';
import { isInside } from '../../paths';
import { createResolver, hashOf, isCompanionAt, resolved } from '../disk';
import type { Folder } from './folder';
import { expandLayout, hasOwnFolders, needsDate } from './layout';
import type { Facts } from '../facts';
import { asItLies, withRenamedFolders } from './renamed';
import { Whereabouts } from '../whereabouts';
import { Target, type Classes } from './target';

export interface Candidate extends Pick<Step, 'from' | 'label' | 'confidence' | 'decidedBy' | 'documentId'> {
  /** The file's size and time when it was classified. */
  stamp: string | null;
  /** Of its bytes, if that is known. */
  hash?: string | null;
  /** Where its bytes are known to lie filed. */
  filedTo?: string | null;
  /** The class of that folder, which is not the filing's if a person has moved the file. */
  filedUnder?: string | null;
  /** It is then filed under `label`, its first class, only. */
  hasSeveralLabels?: boolean;
  /** As a person gave it. */
  date?: FilingDate;
  facts: () => Facts | Promise<Facts>;
}

export interface Planned extends Candidate, YearDoubts, Pick<Step, 'folder' | 'name' | 'kind'> {
  to: string;
  /** How many levels of its folder exist. */
  present: number;
  /** The inbox reaches it through a link, so it is copied and never moved. */
  isLinked: boolean;
  /** Its bytes were filed here before, and that file has since been edited or deleted. */
  isFiledAgain?: boolean;
}

export interface Request {
  /** The folder that the files come from. */
  root: string;
  into: string;
  layout: string;
  classes: Classes;
}

export interface Plan extends Omit<Request, 'classes'> {
  proposedLayout: string;
  /** The target's newest journal when the plan was made. */
  lastJournal: string | undefined;
  steps: Planned[];
  staying: { path: string; reason: StayingCause }[];
  /** Files that were filed into another target, and have no original left to file here. */
  filedElsewhere: number;
}

/** A filed file whose class a person has changed since. */
function isMisfiled(
  step: TakenStep,
  { label, decidedBy, filedUnder }: Pick<Candidate, 'label' | 'decidedBy' | 'filedUnder'>,
  { currentName = (name) => name }: Classes,
): boolean {
  return isVouched(decidedBy) && currentName(filedUnder ?? step.label) !== label;
}

/** Returns the test for files that are sorted into the target already, by whatever links they are reached. */
async function inTargetTest({ root, into }: Request, target: Target): Promise<(real: string) => boolean> {
  const classFolders = new Set<string>();
  for (const { path } of target.classFolders) classFolders.add(await resolved(path).catch(() => path));
  const isSorted = (folder: string): boolean => {
    for (let path = folder; path !== dirname(path); path = dirname(path)) {
      if (classFolders.has(path)) return true;
      // A class may have an inbox of its own.
      if (path === root && isInside(root, into)) break;
    }
    // An inbox may be the target or lie in it. The target's other subfolders are sorted.
    const isInInbox = (folder === root || isInside(folder, root)) && !isInside(into, root);
    return isInside(folder, into) && !isInInbox;
  };
  const known = new Map<string, boolean>();
  return (real) => {
    const folder = dirname(real);
    if (!known.has(folder)) known.set(folder, isSorted(folder));
    return known.get(folder)!;
  };
}

export async function planFiling(request: Request, candidates: Candidate[]): Promise<Plan> {
  const { root, into, layout, classes } = request;
  if (existsSync(into) && !statSync(into).isDirectory())
    throw new GuileiError('not-a-folder', { path: into });
  const lastJournal = journalPaths(into).at(-1);
  const inboxes = [root, ...candidates.map(({ from }) => from)];
  const whereabouts = new Whereabouts(into, await inSteps(readingJournals(into)), { inboxes });
  const { byHash, locator } = whereabouts;
  const { byPath, latest } = whereabouts.ledger;
  const sizes = new Set([...latest].map(({ size }) => size));

  const names = [...new Set([...classes.names, ...candidates.map(({ label }) => label)])];
  const currentName = await withRenamedFolders(into, latest, locator, classes);
  const target = await Target.read(into, { names, currentName }, root, !hasOwnFolders(layout));
  const isInTarget = await inTargetTest(request, target);
  const resolveFile = createResolver();
  const plan: Plan = {
    root,
    into,
    layout,
    lastJournal,
    proposedLayout: target.commonLayout,
    steps: [],
    staying: [],
    filedElsewhere: 0,
  };

  async function dateOf(
    { date: given, from, facts }: Candidate,
    name: string,
  ): Promise<Pick<Planned, 'date' | keyof YearDoubts>> {
    const found = given
      ? { date: given }
      : dateOfDocument(readable(name), (await facts()).written, statSync(onDisk(from)).mtime);
    return { ...found, isYearFar: target.isFar(found.date.year) };
  }

  /** Gives the file a folder and a name of its own. */
  async function place(
    candidate: Candidate,
    wanted: string,
    rest: Pick<Planned, 'kind' | 'isLinked' | 'isFiledAgain'>,
  ): Promise<Exclusion | undefined> {
    const { from, label } = candidate;
    const classLevels = target.levelsOf(label);
    if (!classLevels) return 'several-folders';
    const own = layout === AUTO_LAYOUT ? target.layoutOf(label) : layout;
    const dated = needsDate(own) ? await dateOf(candidate, wanted) : { date: undefined };
    const folder = expandLayout(own, classLevels, dated.date).reduce<Folder>(
      (above, level) => above.child(level),
      target.top,
    );
    if (rest.kind === 'refile' && folder.path === dirname(from)) return undefined;
    const parts = companionOf(from);
    const companion = parts
      ? { name: basename(parts), isHere: await isCompanionAt(from, join(folder.path, wanted)) }
      : undefined;
    const [{ levels, present, path }, name] = folder.place(parts ? basename(from) : wanted, companion);
    plan.steps.push({ ...candidate, ...rest, ...dated, folder: levels, present, name, to: join(path, name) });
    return undefined;
  }

  /** The earlier step that filed these bytes, and where they lie now. Filed bytes that were deleted do not count. */
  async function filedBefore({ from, hash }: Candidate): Promise<[TakenStep, string] | undefined> {
    if (!hash && !sizes.has(parseInt(stampOf(from)!))) return undefined;
    const steps = byHash.get(hash ?? (await hashOf(from))) ?? [];
    for (const step of steps.toSorted((a, b) => Number(b.from === from) - Number(a.from === from))) {
      const path = await whereabouts.pathOf(step);
      if (path) return [step, path];
    }
    return undefined;
  }

  /** Plans the removal of an original that an earlier filing copied, or did not finish moving. */
  function finishMove(candidate: Candidate, step: TakenStep, path: string): boolean {
    // Another file with the same bytes is a duplicate, not the original, so it is not removed.
    const isOriginal =
      step.from === candidate.from ||
      step.kind === 'refile' ||
      (!step.move && !existsSync(onDisk(step.from)));
    const folder = relative(into, path).split(sep);
    const name = folder.pop()!;
    if (isOriginal) {
      const decision =
        isMisfiled(step, candidate, classes) || !isVouched(candidate.decidedBy)
          ? asItLies(into, step, path)
          : candidate;
      const { label, confidence, decidedBy } = decision;
      const rest = { kind: 'remove-original', isLinked: false, present: folder.length } as const;
      plan.steps.push({
        ...candidate,
        label,
        confidence,
        decidedBy,
        ...rest,
        date: step.date,
        folder,
        name,
        to: path,
      });
    }
    return isOriginal;
  }

  const refiled = new Set<string>();
  async function refile(candidate: Candidate, step: TakenStep, path: string): Promise<Exclusion | undefined> {
    if (refiled.has(path) || !isMisfiled(step, candidate, classes)) return undefined;
    refiled.add(path);
    const filed = { ...candidate, from: path, stamp: stampOf(path), date: candidate.date ?? step.date };
    // A number that was added only because the name was taken there is dropped.
    const wanted = basename(path) === step.name ? basename(step.from) : basename(path);
    return place(filed, wanted, { kind: 'refile', isLinked: false });
  }

  async function consider(candidate: Candidate): Promise<Exclusion | undefined> {
    const { from, stamp, filedTo } = candidate;
    const isUnchanged = stamp !== null && stampOf(from) === stamp;
    const real = isUnchanged ? await resolveFile(from) : from;
    const isLinked = real !== from;
    const isSorted = isInTarget(real) || byPath.has(real);
    if (filedTo && !isInside(filedTo, into)) {
      // It may have been filed here too, and its class folder elsewhere says nothing of that.
      const here = { ...candidate, filedTo: null, filedUnder: null };
      if (isUnchanged && from !== filedTo) return consider(here);
      const earlier = await filedBefore(here);
      if (earlier) return refile(here, ...earlier);
      plan.filedElsewhere++;
      return undefined;
    }
    if (filedTo) {
      const steps = byHash.get(candidate.hash!) ?? [];
      // The file may have been renamed or moved since its step.
      const step =
        steps.find(({ to }) => to === filedTo) ?? steps.find((step) => step.from === from) ?? steps[0];
      if (!step) return undefined;
      if (isUnchanged && !isLinked && !isSorted) finishMove(candidate, step, filedTo);
      return refile(candidate, step, filedTo);
    }
    if (isSorted) return 'in-target';
    if (!isUnchanged) return 'changed';
    const earlier = await filedBefore(candidate);
    if (!earlier)
      return place(candidate, basename(from), { isLinked, isFiledAgain: byHash.has(candidate.hash!) });
    const isFinished = !isLinked && finishMove(candidate, ...earlier);
    return (await refile(candidate, ...earlier)) ?? (isFinished ? undefined : 'filed-before');
  }

  const pace = createPacer();
  for (const candidate of candidates.toSorted((a, b) => (a.from < b.from ? -1 : 1))) {
    await pace();
    const reason = await consider(candidate).catch(() => 'failed' as const);
    if (reason) plan.staying.push({ path: candidate.from, reason });
  }
  return plan;
}

/** The plan as a copy or a move carries it out, without the files that a person leaves out. */
export function settlePlan(
  plan: Plan,
  move: boolean,
  isLeftOut: (step: Planned) => boolean = () => false,
): Plan {
  const settled: Plan = { ...plan, steps: [], staying: [...plan.staying] };
  for (const step of plan.steps) {
    if (step.kind === 'remove-original' && !move) {
      if (!step.filedTo) settled.staying.push({ path: step.from, reason: 'filed-before' });
    } else if (isLeftOut(step)) settled.staying.push({ path: step.from, reason: 'left-out' });
    else settled.steps.push(step);
  }
  return settled;
}
