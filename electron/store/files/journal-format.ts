// The lines of a filing's journal. Format 3 is written. Format 2 set nothing aside and renamed nothing, and format 1 has one
// folder for each file; both are still read.
import * as z from 'zod';
import { DECIDERS, isVouched, type Decider } from '../../../shared/deciders';
import { fields } from '../../../shared/fields';
import { DEFAULT_LAYOUT, filingDate, STAYING_CAUSES, SURPLUSES, UNDO_BLOCKERS } from '../../../shared/filing';

export const JOURNAL_FORMAT = 3;

const header = z.object({
  filing: z.int().positive(),
  at: z.number(),
  /** The folder that the files came from. */
  root: z.string(),
  /** Finds that folder if it is renamed, so that an undo does not make the old one again. */
  rootId: z.string().optional(),
  /** The top folder of the drive that `root` was on. It tells an unplugged drive from a deleted folder. */
  volume: z.string().optional(),
  /** Where the target was. If it has moved since, so have the old paths that lay inside it. */
  into: z.string().optional(),
  /** Empty if there was none. */
  model: z.string(),
  move: z.boolean(),
  layout: z.string().default(DEFAULT_LAYOUT),
});

/** One level of a path, so that no line can lead out of the target. */
const name = z
  .string()
  .refine((text) => !/^\.{0,2}$|[/\0]/.test(text) && (process.platform !== 'win32' || !text.includes('\\')));
const folder = z.union([z.array(name), name.transform((only) => [only])]);

const writtenStep = z.object({
  step: z.int(),
  from: z.string(),
  /** The levels below the target, so that the target may be moved with its journals. */
  folder,
  name,
  size: z.int(),
  /** SHA-256 of the file's bytes. */
  hash: z.string(),
  move: z.boolean(),
  /**
   * Absent for a file that is new to the target. `refile` moves a filed file to another folder of the target.
   * `remove-original` turns an earlier copy into a move.
   */
  kind: z.enum(['refile', 'remove-original']).optional(),
  /** The file is not filed, but moved to the target's folder for copies and older versions. */
  aside: z.enum(SURPLUSES).optional(),
  /** The filing gave it its name. */
  isNamed: z.boolean().optional(),
  label: z.string(),
  confidence: z.number().nullable(),
  decidedBy: z.enum(DECIDERS).optional(),
  /** Format 2 requires it, and its first journals have no `decidedBy`. */
  byPerson: z.boolean(),
  /** In the library that filed it. */
  documentId: z.int().optional(),
  date: filingDate.optional(),
  /** Its fields, for the register. */
  particulars: fields.optional(),
  /** Of its text, to tell an edit of it from another document saved over it. */
  sketch: z.string().optional(),
});

const step = writtenStep.transform((written): Omit<typeof written, 'byPerson'> & { decidedBy: Decider } =>
  Object.assign(written, {
    decidedBy: written.decidedBy ?? (written.byPerson ? 'person' : 'model'),
    byPerson: undefined,
  }),
);

/**
 * Each kind of line, under the field that only it has. The lines that end a step or the filing repeat what began it,
 * so that one damaged line loses nothing.
 */
const LINES = {
  step,
  done: z.object({
    done: z.int(),
    /** The filed file's size and time. */
    stamp: z.string().nullish(),
    /** Its folder's inode, which shows later that a folder of another name is the same one. */
    folderId: z.string().optional(),
    /** Its step again. That is checked only if it is needed, by `parseStep`. */
    of: z.unknown().optional(),
  }),
  /** A stray is a second name at the new path that could not be removed again. */
  failed: z.object({ failed: z.int(), detail: z.string(), stray: z.boolean().optional() }),
  undoing: z.object({ undoing: z.int() }),
  undone: z.object({ undone: z.int() }),
  /** `now` is where in the target the file lies, if that is not where its step put it. */
  kept: z.object({ kept: z.int(), reason: z.enum(UNDO_BLOCKERS), now: z.array(z.string()).optional() }),
  madeFolder: z.object({ madeFolder: folder }),
  /** These two are only read: the library keeps the files that a filing left. */
  unreadable: z.object({ unreadable: z.string(), detail: z.string() }),
  stayed: z.object({ stayed: z.string(), reason: z.enum(STAYING_CAUSES) }),
  end: z.object({ end: z.enum(['filing', 'undo']), of: header.optional() }),
  filing: header,
};

export type Header = z.infer<typeof header>;
export type Step = z.infer<typeof step>;
export type Line = z.infer<(typeof LINES)[keyof typeof LINES]>;

const KINDS = Object.entries(LINES);

export const parseStep = (value: unknown): Step | undefined => step.safeParse(value).data;

const formatStep = (step: Step): string =>
  `${JSON.stringify(step).slice(0, -1)},"byPerson":${isVouched(step.decidedBy)}}`;

export function formatLine(line: Line): string {
  if ('step' in line) return formatStep(line);
  if (!('done' in line && line.of)) return JSON.stringify(line);
  const { of, ...rest } = line;
  return `${JSON.stringify(rest).slice(0, -1)},"of":${formatStep(of as Step)}}`;
}

export const NEWLINE = 0x0a;
export const LINES_A_STEP = 500;

/** Each line and where its newline is. What follows the last was cut short, so what it announced never began. */
export function* linesIn(bytes: Buffer): Generator<{ text: string; end: number }> {
  for (let start = 0, end; (end = bytes.indexOf(NEWLINE, start)) >= 0; start = end + 1)
    yield { text: bytes.toString('utf8', start, end), end };
}

/** An erased line is all spaces, or only at one end if a crash stopped the erasing. */
export const isErased = (text: string): boolean =>
  !text.trim() || text.startsWith('  ') || text.endsWith('  ');

/** Undefined for a line that is damaged or erased. */
export function parseLine(text: string): Line | undefined {
  try {
    const value = JSON.parse(text) as object;
    return KINDS.find(([field]) => field in value)?.[1].parse(value);
  } catch {
    return undefined;
  }
}
