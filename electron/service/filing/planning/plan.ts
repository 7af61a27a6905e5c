// Says where each file would go. Changes nothing.
import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { isVouched } from '../../../../shared/deciders';
import { GuileiError } from '../../../../shared/errors';
import {
  AUTO_LAYOUT,
  type Exclusion,
  type Naming,
  type StayingCause,
  type YearDoubts,
} from '../../../../shared/filing';
import { onDisk, readable } from '../../../readers/names';
import { plainStampOf, stampOf } from '../../../readers/stamp';
import { companionOf } from '../../../readers/units';
import { journalPaths, readingJournals, type TakenStep } from '../../../store/files/journal';
import type { Step } from '../../../store/files/journal-format';
import { dateOfDocument } from '../../../text/fields/dates';
import { createPacer, inSteps } from '../../jobs/pacing';
import { isInside } from '../../paths';
import { createResolver, hashOf, isCompanionAt } from '../disk';
import { downloadingTest } from '../in-use';
import type { Folder } from './folder';
import { expandLayout, hasOwnFolders, needsDate } from './layout';
import type { Candidate } from './candidate';
import { copiesFolder, findSpares, mayBeSpare, spareOf, type Contender, type Spare } from './copies';
import { newNameOf } from './naming';
import { originalTest } from './originals';
import { inTargetTest } from './sorted';
import { twinFinder } from './twins';
import { asItLies, withRenamedFolders } from './renamed';
import { halfSetAside } from '../recovery';
import { Whereabouts } from '../whereabouts';
import { Target, type Classes } from './target';

export interface Planned
  extends Candidate, YearDoubts, Partial<Spare>, Pick<Step, 'folder' | 'name' | 'kind' | 'isNamed'> {
  to: string;
  /** Another file has the name that it would have had. */
  isNumbered?: boolean;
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
  /** Without it, a file is renamed only if a person has typed a name for it. */
  naming?: Naming;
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

export async function planFiling(request: Request, candidates: Candidate[]): Promise<Plan> {
  const { root, into, layout, classes, naming } = request;
  if (existsSync(into) && !statSync(into).isDirectory())
    throw new GuileiError('not-a-folder', { path: into });
  const lastJournal = journalPaths(into).at(-1);
  const inboxes = [root, ...candidates.map(({ from }) => from)];
  const journals = await inSteps(readingJournals(into));
  const whereabouts = new Whereabouts(into, journals, { inboxes });
  const [isOriginal, halfAside] = [originalTest(journals), await halfSetAside(journals)];
  const { byHash, locator } = whereabouts;
  const { byPath, latest } = whereabouts.ledger;
  const sizes = new Set([...latest].map(({ size }) => size));

  const names = [...new Set([...classes.names, ...candidates.map(({ label }) => label)])];
  const currentName = await withRenamedFolders(into, latest, locator, classes);
  const target = await Target.read(into, { names, currentName }, root, !hasOwnFolders(layout));
  const isInTarget = await inTargetTest(root, into, target);
  const copies = copiesFolder(into, names);
  const contenders: Contender[] = [];
  const resolveFile = createResolver();
  const plan: Plan = {
    root,
    into,
    layout,
    naming,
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
    return { isYearFar: target.isFar(found.date.year), ...found };
  }

  /** Gives the file a name of its own in the folder. */
  async function put(
    candidate: Candidate,
    folder: Folder,
    wanted: string,
    rest: Partial<Planned>,
  ): Promise<undefined> {
    const { from } = candidate;
    const parts = companionOf(from);
    const companion = parts
      ? { name: basename(parts), isHere: await isCompanionAt(from, join(folder.path, wanted)) }
      : undefined;
    const [{ levels, present, path }, name] = folder.place(parts ? basename(from) : wanted, companion);
    const where = { folder: levels, present, name, to: join(path, name), isNumbered: name !== wanted };
    // A spread would give each step a shape of its own, which slows every later pass over them.
    plan.steps.push(Object.assign({ isLinked: false }, candidate, rest, where));
  }

  /** A link is never moved, so it stays. */
  const setAside = async (
    { candidate, isLinked }: Contender,
    spare: Spare,
  ): Promise<Exclusion | undefined> =>
    isLinked ? spare.aside : put(candidate, copies, basename(candidate.from), { ...spare, date: undefined });

  /** The folders of the classes whose layout has no date. */
  const undated = new Map<string, Folder>();

  /** The folder for a file's class and date. Undefined if the class has several. */
  async function folderFor(
    candidate: Candidate,
    name: string,
  ): Promise<[Folder, Partial<Planned>] | undefined> {
    if (undated.has(candidate.label)) return [undated.get(candidate.label)!, { date: undefined }];
    const classLevels = target.levelsOf(candidate.label);
    if (!classLevels) return undefined;
    const own = layout === AUTO_LAYOUT ? target.layoutOf(candidate.label) : layout;
    const dated = needsDate(own) ? await dateOf(candidate, name) : { date: undefined };
    const levels = expandLayout(own, classLevels, dated.date);
    const folder = levels.reduce<Folder>((above, level) => above.child(level), target.top);
    if (!dated.date) undated.set(candidate.label, folder);
    return [folder, dated];
  }

  /** For each file that was found to lie in its folder already, where. */
  const twins = new Map<string, string>();
  const twinIn = twinFinder();
  async function place(contender: Contender): Promise<Exclusion | undefined> {
    const { candidate, isLinked } = contender;
    const [folder, dated] = (await folderFor(candidate, basename(candidate.from))) ?? [];
    if (!folder) return 'several-folders';
    const twin = !candidate.isWanted && mayBeSpare(candidate) && (await twinIn(folder, candidate));
    if (twin) {
      twins.set(candidate.from, twin);
      return setAside(contender, spareOf('copy', twin));
    }
    const name = await newNameOf(candidate, naming);
    const rest = {
      isLinked,
      isFiledAgain: byHash.has(candidate.hash!),
      isNamed: name ? true : undefined,
      ...dated,
    };
    return put(candidate, folder, name ?? basename(candidate.from), rest);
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

  /**
   * For a file in the inbox whose bytes lie filed at `path`. The original of an earlier copy, or of a move that was not
   * finished, is to be removed, and a second download set aside. Returns whether it is either.
   */
  async function clearAway(candidate: Candidate, step: TakenStep, path: string): Promise<boolean> {
    if (!isOriginal(candidate, step.hash)) {
      const isSpare = !candidate.isWanted && mayBeSpare(candidate);
      if (isSpare) await setAside({ candidate, isLinked: false }, spareOf('copy', path));
      return isSpare;
    }
    const folder = relative(into, path).split(sep);
    const name = folder.pop()!;
    const isOwnDecision = isVouched(candidate.decidedBy) && !isMisfiled(step, candidate, classes);
    const { label, confidence, decidedBy } = isOwnDecision ? candidate : asItLies(into, step, path);
    const rest = {
      kind: 'remove-original',
      isLinked: false,
      present: folder.length,
      date: step.date,
    } as const;
    plan.steps.push({ ...candidate, label, confidence, decidedBy, ...rest, folder, name, to: path });
    return true;
  }

  const refiled = new Set<string>();
  async function refile(candidate: Candidate, step: TakenStep, path: string): Promise<Exclusion | undefined> {
    if (refiled.has(path) || !isMisfiled(step, candidate, classes)) return undefined;
    refiled.add(path);
    const filed = { ...candidate, from: path, stamp: stampOf(path), date: candidate.date ?? step.date };
    // A number that was added only because the name was taken there is dropped.
    const isNumbered = basename(path).replace(/ \(\d+\)(?=(\.[^.]*)?$)/, '') === basename(step.from);
    const wanted = basename(isNumbered ? step.from : path);
    const [folder, dated] = (await folderFor(filed, wanted)) ?? [];
    if (!folder) return 'several-folders';
    return folder.path === dirname(path)
      ? undefined
      : put(filed, folder, wanted, { ...dated, kind: 'refile' });
  }

  const isDownloading = downloadingTest();
  async function consider(candidate: Candidate): Promise<Exclusion | undefined> {
    const { from, stamp, filedTo } = candidate;
    if (halfAside.has(from)) return halfAside.get(from);
    const plainStamp = plainStampOf(from);
    candidate.isPlainFile = plainStamp !== undefined;
    const isUnchanged = stamp !== null && (plainStamp ?? stampOf(from)) === stamp;
    const real = isUnchanged ? await resolveFile(from, candidate.isPlainFile) : from;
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
      contenders.push({ candidate, isLinked, filedAt: filedTo });
      if (isUnchanged && !isLinked && !isSorted) await clearAway(candidate, step, filedTo);
      return refile(candidate, step, filedTo);
    }
    if (isSorted) return 'in-target';
    if (!isUnchanged) return 'changed';
    if (isDownloading(from, parseInt(stamp))) return 'downloading';
    const earlier = await filedBefore(candidate);
    contenders.push({ candidate, isLinked, filedAt: earlier?.[1] });
    if (!earlier) return undefined;
    const isFinished = !isLinked && (await clearAway(candidate, ...earlier));
    return (await refile(candidate, ...earlier)) ?? (isFinished ? undefined : 'filed-before');
  }

  const pace = createPacer();
  async function attempt({ from }: Candidate, work: () => Promise<Exclusion | undefined>): Promise<void> {
    await pace();
    const reason = await work().catch(() => 'failed' as const);
    if (reason) plan.staying.push({ path: from, reason });
  }

  for (const candidate of candidates.toSorted((a, b) => (a.from < b.from ? -1 : 1)))
    await attempt(candidate, () => consider(candidate));
  const spares = await findSpares(contenders);
  for (const one of contenders)
    if (!one.filedAt && !spares.has(one.candidate)) await attempt(one.candidate, () => place(one));
  // The copies of a file that stays, stay with it.
  const stays = new Map(plan.staying.map(({ path, reason }) => [path, reason as Exclusion]));
  for (const one of contenders) {
    const spare = spares.get(one.candidate);
    if (!spare) continue;
    const path = twins.get(spare.copyOf.path) ?? spare.copyOf.path;
    await attempt(one.candidate, async () => stays.get(path) ?? setAside(one, spareOf(spare.aside, path)));
  }
  return plan;
}
