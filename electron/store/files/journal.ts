// A filing's journal: JSON Lines in the target's hidden folder. Each line is on disk before what it announces is done.
import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { GuileiError } from '../../../shared/errors';
import { DEFAULT_LAYOUT, type StayingCause, type UndoBlocker } from '../../../shared/filing';
import { folderIdOf } from '../../readers/file-id';
import { JOURNAL_FOLDER, listChildren } from '../../readers/folder';
import { onDisk } from '../../readers/names';
import { pathError } from '../../readers/path-kind';
import { atOnce, type Steps } from '../steps';
import {
  formatLine,
  isErased,
  JOURNAL_FORMAT,
  linesIn,
  LINES_A_STEP,
  NEWLINE,
  parseLine,
  parseStep,
  type Header,
  type Line,
  type Step,
} from './journal-format';
import { writeError } from './write-file';

export interface TakenStep extends Step {
  to: string;
  /** When its filing began. */
  at: number;
  /** A step that is `begun` or `undoing` was cut short, and only the disk says how far it came. */
  state: 'begun' | 'done' | 'failed' | 'stray' | 'undoing' | 'undone';
  stamp?: string | null;
  folderId?: string;
  /** Why an undo left it, and where, if not at `to`. */
  kept?: UndoBlocker;
  keptAt?: string;
}

/** A file that a filing left where it was. `detail` is the system's code, if it was tried and failed. */
export interface Unfiled {
  path: string;
  reason: StayingCause;
  detail?: string;
}

export interface Journal extends Header {
  path: string;
  into: string;
  steps: TakenStep[];
  madeFolders: string[][];
  /** The files that it left, until their lines are erased. */
  unfiled: Unfiled[];
  /** How many files an undo has taken back. Their steps are erased, and only their numbers are left. */
  restored: number;
  ended: Set<'filing' | 'undo'>;
  /** The numbers of the lines that could not be read. */
  damaged: number[];
}

/** Format 1 did not record strays. These are the failures that could leave one. */
const STRAY_CODES = ['EBUSY', 'EPERM', 'EACCES'];

/**
 * Undefined if nothing is at the path. A journal that may not be read is an error: without it, a model's guesses would
 * be taken for labels.
 */
function reading<T>(path: string, work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    const refusal = pathError(path, error);
    if (refusal.failure.code === 'not-found') return undefined;
    throw refusal;
  }
}

/** Oldest first. */
export function journalPaths(into: string): string[] {
  const folder = join(into, JOURNAL_FOLDER);
  const names = reading(folder, () => readdirSync(onDisk(folder))) ?? [];
  return names
    .filter((name) => /^\d{6}\.jsonl$/.test(name))
    .sort()
    .map((name) => join(folder, name));
}

export const targetOf = (journalPath: string): string => dirname(dirname(journalPath));

const headerIn = (line?: Line): Header | undefined =>
  line && ('filing' in line ? line : 'end' in line ? line.of : undefined);
const stepIn = (line?: Line): Step | undefined =>
  line && ('step' in line ? line : 'done' in line ? parseStep(line.of) : undefined);

/** A stand-in for a header that is damaged in both its copies, made from the first step and the file's date. */
function headerOf(path: string, bytes: Buffer): Header {
  let first: Step | undefined;
  for (const { text } of linesIn(bytes)) {
    const line = parseLine(text);
    const header = headerIn(line);
    if (header) return header;
    first ??= stepIn(line);
  }
  const { birthtimeMs, mtimeMs } = statSync(onDisk(path));
  const at = Math.floor(Math.min(birthtimeMs || mtimeMs, mtimeMs));
  const root = first ? dirname(first.from) : targetOf(path);
  return { filing: 1, at, root, model: '', move: first?.move ?? false, layout: DEFAULT_LAYOUT };
}

const moved = (path: string, from: string, to: string): string =>
  (path + sep).startsWith(from + sep) ? to + path.slice(from.length) : path;

/** The folder that the files came from, under the name that it has now. */
function presentRoot(root: string, id?: string): string {
  try {
    const beside = id && !existsSync(onDisk(root)) ? listChildren(dirname(root)) : [];
    return beside.find(({ path, isFolder }) => isFolder && folderIdOf(path) === id)?.path ?? root;
  } catch {
    return root;
  }
}

/** Damaged lines are passed over, and listed. Undefined for a journal that was cut short before its first line. */
export function* readingJournal(path: string): Steps<Journal | undefined> {
  const bytes = reading(path, () => readFileSync(onDisk(path)));
  if (!bytes?.includes(NEWLINE)) return undefined;
  const header = headerOf(path, bytes);
  if (header.filing > JOURNAL_FORMAT) throw new GuileiError('journal-newer', { path });

  const into = targetOf(path);
  const withTarget = (old: string): string => moved(old, header.into ?? into, into);
  const root = presentRoot(withTarget(header.root), header.rootId);
  const rebase = (old: string): string => moved(withTarget(old), withTarget(header.root), root);
  const journal: Journal = {
    ...header,
    root,
    path,
    into,
    steps: [],
    madeFolders: [],
    unfiled: [],
    restored: 0,
    ended: new Set(),
    damaged: [],
  };
  const steps = new Map<number, TakenStep>();
  const undoing = new Set<number>();
  let number = 0;
  for (const { text } of linesIn(bytes)) {
    if (++number % LINES_A_STEP === 0) yield;
    const line = parseLine(text);
    if (!line && !isErased(text)) journal.damaged.push(number);
    if (!line) continue;
    const step = 'done' in line && steps.has(line.done) ? undefined : stepIn(line);
    if (step && !steps.has(step.step)) {
      const to = join(into, ...step.folder, step.name);
      steps.set(
        step.step,
        Object.assign(step, { from: rebase(step.from), to, at: header.at, state: 'begun' as const }),
      );
    }
    if ('undoing' in line) undoing.add(line.undoing);
    applyLine(journal, steps, line);
  }
  const restored = [...undoing].filter((step) => (steps.get(step)?.state ?? 'undone') === 'undone').length;
  return { ...journal, steps: [...steps.values()], restored };
}

function applyLine(journal: Journal, steps: Map<number, TakenStep>, line: Line): void {
  const update = (number: number, change: Partial<TakenStep>): void => {
    if (steps.has(number)) Object.assign(steps.get(number)!, change);
  };
  if ('done' in line)
    update(line.done, { state: 'done', kept: undefined, stamp: line.stamp, folderId: line.folderId });
  else if ('undoing' in line) update(line.undoing, { state: 'undoing' });
  else if ('undone' in line) update(line.undone, { state: 'undone', kept: undefined });
  else if ('kept' in line)
    update(line.kept, { kept: line.reason, keptAt: line.now && join(journal.into, ...line.now) });
  else if ('madeFolder' in line) journal.madeFolders.push(line.madeFolder);
  else if ('unreadable' in line)
    journal.unfiled.push({ path: line.unreadable, reason: 'failed', detail: line.detail });
  else if ('stayed' in line) journal.unfiled.push({ path: line.stayed, reason: line.reason });
  else if ('end' in line) journal.ended.add(line.end);
  else if ('failed' in line && steps.has(line.failed)) {
    const isStray = journal.filing === 1 ? STRAY_CODES.includes(line.detail) : line.stray;
    update(line.failed, { state: isStray ? 'stray' : 'failed' });
    journal.unfiled.push({ path: steps.get(line.failed)!.from, reason: 'failed', detail: line.detail });
  }
}

export function* readingJournals(into: string): Steps<Journal[]> {
  const journals: Journal[] = [];
  for (const path of journalPaths(into)) {
    const journal = yield* readingJournal(path);
    if (journal) journals.push(journal);
  }
  return journals;
}

export const readJournal = (path: string): Journal | undefined => atOnce(readingJournal(path));
export const readJournals = (into: string): Journal[] => atOnce(readingJournals(into));

function writing<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw writeError(path, error);
  }
}

export class JournalWriter {
  private isTorn = false;

  private constructor(
    readonly path: string,
    private readonly file: number,
  ) {}

  static begin(into: string, header: Header): JournalWriter {
    return writing(into, () => {
      mkdirSync(onDisk(join(into, JOURNAL_FOLDER)), { recursive: true });
      const number = parseInt(basename(journalPaths(into).at(-1) ?? '0'), 10) + 1;
      const path = join(into, JOURNAL_FOLDER, `${String(number).padStart(6, '0')}.jsonl`);
      const writer = new JournalWriter(path, openSync(onDisk(path), 'ax'));
      writer.write([header]);
      return writer;
    });
  }

  /** A last line that was cut short is dropped first. */
  static resume(path: string): JournalWriter {
    return writing(path, () => {
      truncateSync(onDisk(path), readFileSync(onDisk(path)).lastIndexOf('\n') + 1);
      return new JournalWriter(path, openSync(onDisk(path), 'a'));
    });
  }

  /** After a write has failed, none follows it: it would be joined to half a line. */
  write(lines: Line[]): void {
    writing(this.path, () => {
      if (this.isTorn) throw new Error('ENOSPC');
      this.isTorn = true;
      if (lines.length) writeFileSync(this.file, lines.map((line) => `${formatLine(line)}\n`).join(''));
      this.isTorn = false;
    });
  }

  /** Waits until all that was written would survive a power cut. */
  flush(): void {
    writing(this.path, () => fsyncSync(this.file));
  }

  close(): void {
    closeSync(this.file);
  }
}
