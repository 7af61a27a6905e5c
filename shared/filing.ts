import * as z from 'zod';
import { DECIDERS } from './deciders';

/** Why a plan leaves a sure or confirmed file where it is. */
const EXCLUSIONS = [
  'filed-before',
  'copy',
  'version',
  'in-target',
  'several-folders',
  'changed',
  'downloading',
  'failed',
] as const;
/** Why a file is not needed in the target: an identical one is filed, or a newer version. */
export const SURPLUSES = ['copy', 'version'] as const;
/** Why any document of a batch was not filed. */
export const STAYING_CAUSES = ['unsure', 'unreadable', 'left-out', ...EXCLUSIONS] as const;
/** Why an undo leaves a file where it was filed. */
export const UNDO_BLOCKERS = [
  'edited',
  'gone',
  'occupied',
  'only-copy',
  'filed-again',
  'offline',
  'failed',
] as const;

export type Exclusion = (typeof EXCLUSIONS)[number];
export type Surplus = (typeof SURPLUSES)[number];
export type StayingCause = (typeof STAYING_CAUSES)[number];
export type UndoBlocker = (typeof UNDO_BLOCKERS)[number];

export const DEFAULT_LAYOUT = '{class}';
/** In place of a layout: each class is laid out as its folder in the target already is. */
export const AUTO_LAYOUT = 'auto';

export const NAME_PARTS = ['date', 'title', 'number', 'amount', 'party', 'name'] as const;
export const DEFAULT_NAME_PATTERN = '{date} {title}';
/** Which files a filing renames, and how. A nameless one is called 扫描0001 or IMG_2041. */
export const naming = z.object({ files: z.enum(['nameless', 'all', 'none']), pattern: z.string().max(200) });
export const DEFAULT_NAMING: Naming = { files: 'nameless', pattern: DEFAULT_NAME_PATTERN };

const YEARS = { min: 1900, max: 2099 };
export const yearAndMonth = z.object({
  year: z.int().min(YEARS.min).max(YEARS.max),
  month: z.int().min(1).max(12).optional(),
});

/** The date that chooses a document's folder, and where its year was found. */
export const filingDate = z.object({
  year: z.int(),
  month: z.int().optional(),
  day: z.int().optional(),
  source: z.enum(['name', 'text', 'file', 'person']),
});

/** Why a file's year needs a look. */
const yearDoubts = z.object({
  /** Its name and its text disagree, and this is the year that was not taken. */
  otherYear: z.int().optional(),
  /** It is far from every year that has a folder in the target. */
  isYearFar: z.boolean().optional(),
  /** The text only mentions it, perhaps as the past that it is about, and nothing bears it out. */
  isYearGuessed: z.boolean().optional(),
});

export const isYearInDoubt = ({ otherYear, isYearFar, isYearGuessed }: YearDoubts): boolean =>
  Boolean(otherYear || isYearFar || isYearGuessed);

/** The lists in a summary stop here; the register has every file. */
export const LISTED_FILES = 200;

export const filingSummary = z.object({
  into: z.string(),
  /** The folder that the files came from. */
  root: z.string().optional(),
  at: z.number(),
  move: z.boolean(),
  /** Files that it filed, less those taken back. */
  filed: z.int(),
  /** Copies and older versions that it moved to the target's folder for those, less any taken back. */
  setAside: z.int().optional(),
  /** That folder's name. */
  asideFolder: z.string().optional(),
  restored: z.int(),
  /** False if it was cancelled, failed or crashed. */
  finished: z.boolean(),
  failed: z.array(z.object({ path: z.string(), detail: z.string() })),
  kept: z.array(z.object({ path: z.string(), reason: z.enum(UNDO_BLOCKERS) })),
  /** Second names that files held open left in the target. An undo removes them. */
  strays: z.int().optional(),
  /** Lines of its journal that could not be read. */
  damagedLines: z.int().optional(),
  /** Its journal cannot be found: the target is unplugged, deleted or moved. */
  isLost: z.boolean().optional(),
});

/** How many of a filing's files went to one class. `label` is the name that it had then, and `name` its present one. */
export const filedClass = z.object({ label: z.string(), name: z.string(), files: z.int() });

export const listedFile = z.object({
  path: z.string(),
  decidedBy: z.enum(DECIDERS),
  /** The filed bytes were at the path when it was last looked at. */
  isIntact: z.boolean(),
});

const plannedFile = z.object({
  documentId: z.int(),
  from: z.string(),
  to: z.string(),
  /** A position in the plan's folders. */
  folder: z.int(),
  decidedBy: z.enum(DECIDERS),
  /** Its name was taken, so it gets a number. */
  isRenamed: z.boolean(),
  /** It gets a new name, by the pattern or as a person typed it. */
  isNamed: z.boolean(),
  /** The ending that any new name keeps. Absent if it cannot be renamed. */
  ending: z.string().optional(),
  /** It is set aside for the file at `of`: a path in the target if that is filed already, and else in the batch. */
  spare: z.object({ kind: z.enum(SURPLUSES), of: z.string(), documentId: z.int().optional() }).optional(),
  /** It was filed here before, and that file has since been edited or deleted. */
  isFiledAgain: z.boolean(),
  /** It was filed under another class, and moves within the target. */
  isRefiled: z.boolean(),
  /** It lies there already, and a move removes its original. */
  wasCopied: z.boolean(),
  /** It is reached through a link, and is copied even by a move. */
  isLinked: z.boolean(),
  /** It goes to the folder of the first. */
  hasSeveralLabels: z.boolean(),
  date: filingDate.optional(),
  ...yearDoubts.shape,
});

export const filingPlan = z.object({
  /** Applying names the plan, so that what is done is what was shown. */
  planId: z.int(),
  into: z.string(),
  /** The target itself would be made. */
  isNew: z.boolean(),
  /** How most of the target's classes are laid out. */
  proposedLayout: z.string(),
  /** The folders that receive files. Of each one's levels the first `present` exist, and the rest would be made. */
  folders: z.array(z.object({ levels: z.array(z.string()), present: z.int() })),
  steps: z.array(plannedFile),
  /** Files that were copied there before. Only a move concerns them: it removes the originals. */
  copied: z.array(plannedFile),
  /** Copies and older versions. A move sets them aside, and a copy leaves them. */
  spares: z.array(plannedFile),
  staying: z.partialRecord(z.enum(STAYING_CAUSES), z.int()),
  /** Files that were filed into another target, and have no original left to file here. */
  filedElsewhere: z.int(),
});

export type Naming = z.infer<typeof naming>;
export type FilingDate = z.infer<typeof filingDate>;
export type YearDoubts = z.infer<typeof yearDoubts>;
export type FiledClass = z.infer<typeof filedClass>;
export type ListedFile = z.infer<typeof listedFile>;
export type FilingSummary = z.infer<typeof filingSummary>;
export type PlannedFile = z.infer<typeof plannedFile>;
export type FilingPlan = z.infer<typeof filingPlan>;
