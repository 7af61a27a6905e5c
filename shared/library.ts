import * as z from 'zod';
import { MISTAKE_KINDS } from './classes/label-sets';
import { DECIDERS } from './deciders';
import { STATUSES, UNREADABLE_REASONS } from './documents';
import { MAX_NAME_LENGTH, nameKey } from './names';
import type { Failure } from './errors';
import { FIELD_NAMES, fieldFilter, fields } from './fields';
import { MATCHES } from './finding';
import { filingSummary, naming } from './filing';
import { unattendedSettings, unattendedState } from './unattended';
import { copyMark } from './copies';
import { classRule, rule } from './rules/rules';
import { METHODS } from './train/methods';
import { sourceChoice } from './sources';
import { OBSTACLES } from './threshold';

export const id = z.int().positive();
/** As a person types it. It may not be blank. */
export const className = z.string().max(MAX_NAME_LENGTH).refine(nameKey);

export const LIBRARY_STATUSES = ['confirmed', 'filed', 'unlabelled', 'unreadable', 'missing'] as const;
export const BATCH_STATUSES = [...STATUSES, 'confirmed', 'filed'] as const;
const SORTS = ['added', 'name', 'class', 'type', 'confidence', ...FIELD_NAMES] as const;
const EDITS = [
  'label',
  'confirm',
  'correct',
  'note',
  'search',
  'remove',
  'create',
  'list',
  'rule',
  'rename',
  'move',
  'merge',
  'delete',
  'group',
  'skip',
  'rescan',
] as const;

/** A folder, table or file that was added. */
const source = z.object({
  id,
  path: z.string(),
  name: z.string(),
  choice: sourceChoice,
  documents: z.int(),
  unreadable: z.int(),
  /** Documents that are waiting for OCR. */
  scans: z.int(),
  /** Hidden, system and lock files. */
  passedOver: z.int(),
  isTable: z.boolean(),
  /** False if reading it was interrupted. */
  complete: z.boolean(),
  /** Its place cannot be reached, as on an unplugged drive. */
  offline: z.boolean(),
});

const threshold = z.object({
  precision: z.number(),
  threshold: z.number().nullable(),
  obstacle: z.enum(OBSTACLES).nullable(),
  reviewShare: z.number(),
});

/** How a batch's review stands. The documents that these count were drawn at random. */
const review = z.object({
  answers: z.int(),
  /** Still to be answered, and those of them that are sure. */
  waiting: z.int(),
  waitingSure: z.int(),
  /** Answers that do not count, since too many documents before them were passed over. */
  heldBack: z.int(),
  /** Open documents that came after the draw. The answers cannot lower their threshold. */
  arrivals: z.int(),
  /** Unsure documents, drawn or not, that a person has said fit no class. They need no further answer. */
  declined: z.int(),
  /** The batch differs from the examples, and fewer are sure until answers show what that does. */
  needsAnswers: z.boolean(),
  /** Many documents look like another topic, and neither the answers nor the person have ruled that out. */
  mayLackClass: z.boolean(),
  /** The latest answer has taken away many sure documents: what the model had said of its document. */
  setback: z.object({ said: z.array(z.string()), trust: z.number() }).optional(),
});

/** Documents to be sorted. Those still to be classified are in none of the counts. */
const batch = source.extend({
  /** It is the part of a sorted source that came with no class, and has that source's id. */
  isSorted: z.boolean(),
  /** Of a table, besides its text and labels. */
  otherColumns: z.array(z.string()),
  modelId: id.nullable(),
  watched: z.boolean(),
  /** Null unless it files by itself. */
  unattended: unattendedState.extend({ settings: unattendedSettings }).nullable(),
  counts: z.record(z.enum(BATCH_STATUSES), z.int()),
  /** What there is to file: the sure and confirmed that are not missing, and filed files that were corrected since. */
  ready: z.int(),
  /** Moved out of the library by a filing, and changed there since. They are in neither `counts` nor `documents`. */
  untraced: z.int(),
  /** At the library's precision. */
  threshold,
  review,
});

const classSummary = z.object({
  id,
  name: z.string(),
  /** Only where it has several. `name` joins them by slashes, which a level may hold too. */
  levels: z.array(z.string()).optional(),
  /** Only of a class that is on the class list, and so is learned even with no examples. It may be empty. */
  description: z.string().optional(),
  rules: z.array(rule).optional(),
  /** Those that have its label or were filed under it, readable or not, unless they are missing. */
  documents: z.int(),
  /** The readable ones that a person vouches for, even if they are missing. Only these are trained on. */
  examples: z.int(),
});

const modelSummary = z.object({
  id,
  name: z.string().nullable(),
  method: z.enum(METHODS),
  createdAt: z.number(),
  seconds: z.number(),
  documents: z.int(),
  classes: z.int(),
  /** Null when no document could be held out. */
  accuracy: z.number().nullable(),
  macroF1: z.number().nullable(),
  /** Its accuracy then counts only documents that get all their classes, and no other. */
  hasSeveralLabels: z.boolean(),
  active: z.boolean(),
  /** It was trained elsewhere, on documents that this library need not have. */
  imported: z.boolean(),
  /** Where it learned a label that has since been taken back, or the class is gone. Nothing is sure in these. */
  staleClasses: z.array(z.string()),
  /** The class list has changed since it was trained. */
  hasOldList: z.boolean(),
  /** At the library's precision, for documents like the held-out ones. */
  forecast: threshold,
});

/** How the open library came to be another than the one asked for, which is at `path`. */
const arrival = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('restored'), path: z.string() }),
  z.object({ kind: z.literal('replaced'), path: z.string(), failure: z.custom<Failure>() }),
]);

export const overview = z.object({
  path: z.string(),
  isSample: z.boolean(),
  arrival: arrival.optional(),
  /** Other libraries, the last opened first. */
  recent: z.array(z.string()),
  classes: z.array(classSummary),
  documents: z.int(),
  counts: z.record(z.enum(LIBRARY_STATUSES), z.int()),
  /** Documents that a person has removed, and can bring back. */
  removed: z.int(),
  /** Readable documents that have a class, each counted once. */
  examples: z.int(),
  /** Documents that have more than one label. */
  severalLabels: z.int(),
  /** The file endings in the library. */
  types: z.array(z.string()),
  /** Labels given or changed since the model in use was trained. */
  newLabels: z.int(),
  /** Texts that search cannot find yet. */
  unindexed: z.int(),
  /** Texts that search cannot find by their meaning yet. 0 without the language pack. */
  unencoded: z.int(),
  searches: z.array(z.lazy(() => savedSearch)),
  /** The edit that undo would take back. */
  lastEdit: z.enum(EDITS).nullable(),
  sources: z.array(source),
  batches: z.array(batch),
  /** Sorted documents that only score models. */
  tests: z.array(source),
  models: z.array(modelSummary),
  /** One that `isNews` was unattended, and the person has not yet seen it. */
  filings: z.array(filingSummary.extend({ id, isUnattended: z.boolean(), isNews: z.boolean() })),
  /** The last filing of a batch was a move. */
  prefersMove: z.boolean(),
  /** How the last filing renamed files. */
  naming,
  /** A person has said that no class is missing. */
  isComplete: z.boolean(),
});

const view = z
  .object({ search: z.string().max(200), type: z.string(), sort: z.enum(SORTS), descending: z.boolean() })
  .extend(fieldFilter.shape)
  /** Lists only the documents that resemble this one. */
  .extend({ like: id })
  .partial();
export const documentView = view;

/** A model's class or, in a folded matrix, all those of a branch. */
const cellSide = z.union([z.string(), z.array(z.string())]);

export const documentQuery = z.discriminatedUnion('in', [
  view.extend({
    in: z.literal('library'),
    classId: id.optional(),
    /** By its levels: the documents of all the classes in it. */
    branch: z.array(z.string()).optional(),
    sourceId: id.optional(),
    status: z.enum(LIBRARY_STATUSES).optional(),
  }),
  /** With no status, all that have one. `label` is the present name of the first class that a document is shown with. */
  view.extend({
    in: z.literal('batch'),
    batchId: id,
    status: z.enum(BATCH_STATUSES).optional(),
    label: z.string().optional(),
    /** Also the documents that were drawn at random and wait for an answer, whatever their status. */
    withDrawn: z.boolean().optional(),
  }),
  view.extend({
    in: z.literal('cell'),
    modelId: id,
    testId: id.optional(),
    actual: cellSide,
    predicted: cellSide,
    /** With several labels: only those with this kind of mistake in the cell. */
    kind: z.enum(MISTAKE_KINDS).optional(),
  }),
  view.extend({ in: z.literal('results'), modelId: id, ids: z.array(id) }),
  view.extend({ in: z.literal('suspects') }),
  /** Those that a batch counts as `untraced`. */
  view.extend({ in: z.literal('untraced'), batchId: id }),
  /** A group's open documents, the most typical first. */
  view.extend({ in: z.literal('group'), groupId: id }),
]);

export const savedSearch = z.object({ name: className, query: documentQuery });

/** Places in a text, in UTF-16 units and in order. */
const hits = z.array(z.object({ start: z.int(), end: z.int() }));

export const documentRow = z.object({
  id,
  name: z.string(),
  /** A row's sheet, in a table of several. */
  sheet: z.string().nullable(),
  row: z.int().nullable(),
  excerpt: z.string().nullable(),
  fields,
  /** A row's other cells that are filled. */
  cells: z.array(z.string()).optional(),
  label: z.string().nullable(),
  /** The class that it was filed under. */
  filedAs: z.string().nullable(),
  /** The rules that match it, if any. In a batch, `predicted` is then their class, or null if they are of several. */
  rules: z.array(classRule).optional(),
  /** What the model says, whatever has been done with the document since. */
  predicted: z.string().nullable(),
  /** The rest of each, where there are several. */
  otherLabels: z.array(z.string()).optional(),
  otherPredicted: z.array(z.string()).optional(),
  confidence: z.number().nullable(),
  /** Of an unsure document: a branch above its predicted class that the model is sure of. */
  branch: z.string().optional(),
  /** False for a classified document that resembles no class. */
  familiar: z.boolean(),
  /** In a batch: it was drawn at random, and waits for an answer. */
  isDrawn: z.boolean().optional(),
  reason: z.enum(UNREADABLE_REASONS).nullable(),
  /** Of a file that has copies or versions. */
  copy: copyMark.optional(),
  /** Null outside a batch. */
  status: z.enum(BATCH_STATUSES).nullable(),
  missing: z.boolean(),
  /** Null while it has no class and no prediction. A person may also decide that it has no class. */
  decidedBy: z.enum(DECIDERS).nullable(),
  /** In a search's list it may be only the passage with the hits, as the excerpt is. */
  note: z.string().nullable(),
  /** These two are only in a search's list. */
  match: z.enum(MATCHES).optional(),
  hits: z.object({ name: hits, excerpt: hits, note: hits, cells: z.array(hits).optional() }).optional(),
});

/** `text` may be only the start of a long document; `characters` counts all of it. */
export const documentText = z.object({
  path: z.string(),
  filedTo: z.string().nullable(),
  /** Only of the filed file itself: the class whose folder it lies in, whatever its label is now. */
  filedUnder: z.string().nullable(),
  /** It is a second copy of the file at `filedTo`, and still lies at `path`. */
  isSpare: z.boolean(),
  /** Where a filing put it, if the file there has since changed or gone. */
  wasFiledTo: z.string().nullable(),
  text: z.string(),
  characters: z.int(),
  note: z.string().nullable(),
  cells: z.array(z.object({ header: z.string(), text: z.string(), hits: hits.optional() })),
  hits,
  /** The passages around hits that lie beyond `text`. */
  laterHits: z.array(z.object({ text: z.string(), hits })),
});

/** How many of a batch's documents have one status, class and type. Any filter's counts are sums of these. */
export const facet = z.object({
  status: z.enum(BATCH_STATUSES),
  label: z.string().nullable(),
  type: z.string(),
  documents: z.int(),
});

export const removedDocument = z.object({
  id,
  path: z.string(),
  sheet: z.string().nullable(),
  row: z.int().nullable(),
  label: z.string().nullable(),
});

/** Whether a model's answer, under its classes' present names, rests on a label or class that has been taken back. */
export const isStale = (model: ModelSummary | undefined, labels: string[]): boolean =>
  labels.some((label) => model?.staleClasses.includes(label));

export type RemovedDocument = z.infer<typeof removedDocument>;
export type LibraryStatus = (typeof LIBRARY_STATUSES)[number];
export type BatchStatus = (typeof BATCH_STATUSES)[number];
export type Facet = z.infer<typeof facet>;
export type Sort = (typeof SORTS)[number];
export type Edit = (typeof EDITS)[number];
export type DocumentView = z.infer<typeof view>;
export type Hits = z.infer<typeof hits>;
export type SourceSummary = z.infer<typeof source>;
export type Batch = z.infer<typeof batch>;
export type ClassSummary = z.infer<typeof classSummary>;
export type ModelSummary = z.infer<typeof modelSummary>;
export type Arrival = z.infer<typeof arrival>;
export type Overview = z.infer<typeof overview>;
export type DocumentQuery = z.infer<typeof documentQuery>;
export type SavedSearch = z.infer<typeof savedSearch>;
export type DocumentRow = z.infer<typeof documentRow>;
