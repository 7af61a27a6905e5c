// A filing's journal: JSON Lines in the target's hidden folder, each line on disk before what it announces is done.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as z from 'zod';
import { GuileiError } from '../../../shared/errors';
import { UNDO_BLOCKERS, type UndoBlocker } from '../../../shared/filing';
import { JOURNAL_FOLDER } from '../../readers/folder';
import { onDisk } from '../../readers/names';

const header = z.object({
  filing: z.literal(1),
  at: z.number(),
  root: z.string(),
  model: z.string(),
  move: z.boolean(),
});
const name = z
  .string()
  .refine((text) => !/^\.{0,2}$|[/\0]/.test(text) && (process.platform !== 'win32' || !text.includes('\\')));

const step = z.object({
  step: z.int(),
  from: z.string(),
  /** Within the target, so that the target may be moved with its journals. */
  folder: name,
  name,
  size: z.int(),
  /** SHA-256 of the file's bytes. */
  hash: z.string(),
  move: z.boolean(),
  label: z.string(),
  confidence: z.number().nullable(),
  byPerson: z.boolean(),
  /** In the library that filed it. */
  documentId: z.int().optional(),
});

const line = z.union([
  step,
  z.object({ done: z.int() }),
  z.object({ failed: z.int(), detail: z.string() }),
  z.object({ undoing: z.int() }),
  z.object({ undone: z.int() }),
  z.object({ kept: z.int(), reason: z.enum(UNDO_BLOCKERS) }),
  z.object({ madeFolder: name }),
  z.object({ unreadable: z.string(), detail: z.string() }),
  z.object({ end: z.enum(['filing', 'undo']) }),
  header,
]);

export type Header = z.infer<typeof header>;
export type Step = z.infer<typeof step>;
export type Line = z.infer<typeof line>;

/** A step that is only `begun` was cut short, and the disk says how far it came. */
export interface TakenStep extends Step {
  to: string;
  state: 'begun' | 'done' | 'failed' | 'undoing' | 'undone';
  kept?: UndoBlocker;
}

export interface Journal extends Header {
  path: string;
  into: string;
  steps: TakenStep[];
  madeFolders: string[];
  failed: { path: string; detail: string }[];
  ended: Set<'filing' | 'undo'>;
}

/** Oldest first. */
export function journalPaths(into: string): string[] {
  const folder = join(into, JOURNAL_FOLDER);
  if (!existsSync(onDisk(folder))) return [];
  const names = readdirSync(onDisk(folder)).filter((name) => /^\d{6}\.jsonl$/.test(name));
  return names.sort().map((name) => join(folder, name));
}

/** Undefined for one that was cut short before its first line. */
export function readJournal(path: string): Journal | undefined {
  // What follows the last newline was cut short, so what it announced never began.
  const lines = readFileSync(onDisk(path), 'utf8').split('\n').slice(0, -1);
  const into = dirname(dirname(path));
  const steps = new Map<number, TakenStep>();
  let journal: Journal | undefined;
  lines.forEach((text, i) => {
    try {
      const read = line.parse(JSON.parse(text));
      if ('filing' in read)
        journal = { ...read, path, into, steps: [], madeFolders: [], failed: [], ended: new Set() };
      else apply(journal!, steps, read);
    } catch {
      throw new GuileiError('journal-damaged', { path, row: i + 1 });
    }
  });
  return journal && { ...journal, steps: [...steps.values()] };
}

function apply(journal: Journal, steps: Map<number, TakenStep>, read: Exclude<Line, Header>): void {
  if ('step' in read)
    steps.set(read.step, { ...read, to: join(journal.into, read.folder, read.name), state: 'begun' });
  else if ('done' in read) steps.get(read.done)!.state = 'done';
  else if ('undoing' in read) steps.get(read.undoing)!.state = 'undoing';
  else if ('undone' in read) Object.assign(steps.get(read.undone)!, { state: 'undone', kept: undefined });
  else if ('kept' in read) steps.get(read.kept)!.kept = read.reason;
  else if ('madeFolder' in read) journal.madeFolders.push(read.madeFolder);
  else if ('unreadable' in read) journal.failed.push({ path: read.unreadable, detail: read.detail });
  else if ('end' in read) journal.ended.add(read.end);
  else {
    const failed = Object.assign(steps.get(read.failed)!, { state: 'failed' });
    journal.failed.push({ path: failed.from, detail: read.detail });
  }
}

export function readJournals(into: string): Journal[] {
  return journalPaths(into).flatMap((path) => readJournal(path) ?? []);
}

/** The steps whose files were filed and have not been taken back. */
export function standingSteps({ steps }: Journal): TakenStep[] {
  return steps.filter(
    ({ state, to }) =>
      state === 'done' || ((state === 'begun' || state === 'undoing') && existsSync(onDisk(to))),
  );
}
