import * as z from 'zod';
import { RULE_CALLS } from './rules/rule-calls';
import { classRule } from './rules/rules';
import { CLASS_LIST_CALLS } from './classes/class-calls';
import { comparison, comparisonPlan } from './evaluate/comparison';
import { MATRIX_FORMATS, MATRIX_MODES, MATRIX_ORDERS } from './evaluate/confusion';
import { MAX_PASTED_CHARACTERS, SPREADSHEET_FORMATS } from './documents';
import { MAX_NAME_LENGTH } from './names';
import { contrast, health, shownEvaluation } from './evaluate/evaluation';
import { estimate } from './estimate';
import { explainedDecision, explanation, guess, similarDocuments, tellingWords } from './explanation';
import { filedClass, filingPlan, listedFile, naming, yearAndMonth } from './filing';
import { relatedFile } from './copies';
import { FIELD_CALLS } from './field-calls';
import { listPart, MAX_NOTE_LENGTH } from './finding';
import { GROUP_CALLS } from './groups';
import { job } from './jobs';
import {
  className,
  documentQuery,
  documentRow,
  documentText,
  facet,
  id,
  overview,
  savedSearch,
  removedDocument,
} from './library';
import { COMPARED_METHODS, COMPARISON_FORMATS, METHODS } from './train/methods';
import { PACK_CALLS } from './pack';
import { SCAN_CALLS } from './scans';
import { UNATTENDED_CALLS } from './unattended';
import { drawnPage } from './pages';
import { sourceChoice, sourcePreview } from './sources';
import { UNSURE_CAUSES, PRECISION_RANGE } from './threshold';
import { methodOptions, modelDetails, numberIn, sharing, wordLists } from './train/training';

const language = z.enum(['zh', 'en']);
export const settings = z.object({
  language: z.enum(['system', ...language.options]).catch('system'),
  theme: z.enum(['system', 'light', 'dark']).catch('system'),
});

const file = z.object({ base64: z.string() });
const nothing = z.void();
const path = z
  .string()
  .min(1)
  .refine((text) => !text.includes('\0'));
const source = z.object({ path, choice: sourceChoice.optional() });
/** A model on a test source or, with none, on the documents that its training held out. */
const basis = z.object({ modelId: id, testId: id.optional() });
const ids = z.array(id);
/** The number of documents that an edit reached, copies included. */
const reached = z.int();
const otherNames = z.array(className).optional();

/** Every call from the window to the service. Calls that answer with a job go on in the background. */
export const CALLS = {
  'settings.get': { input: nothing, output: settings },
  'settings.set': { input: settings, output: nothing },

  'library.overview': { input: nothing, output: overview },
  /** With `create`, the file must not exist yet; without, it must. */
  'library.open': { input: z.object({ path, create: z.boolean() }), output: nothing },
  'library.backUp': { input: z.object({ path }), output: job },
  /** False if nothing of the last edit was left to take back. */
  'library.undo': { input: nothing, output: z.boolean() },
  'library.openSample': {
    input: z.object({ language, isUnsorted: z.boolean().optional() }),
    output: nothing,
  },
  'library.leaveSample': { input: nothing, output: nothing },
  'library.preview': { input: source.extend({ needsLabel: z.boolean() }), output: sourcePreview },
  /** The source that has left its place and whose files lie at this path, if there is one. */
  'library.findMoved': {
    input: z.object({ path, isBatch: z.boolean() }),
    output: z.object({ id, name: z.string(), path: z.string() }).nullable(),
  },
  /** Adding a source again reads what has changed; with no choice, as it was read before. */
  'library.add': { input: source, output: job },
  /** Goes on with a rescan that failed with `rescan-held`. It can then be undone. */
  'library.confirmRescan': { input: z.object({ sourceId: id }), output: job },
  /** The first of a source's hidden, system and unfinished files as they are now, by their paths within it. */
  'library.passedOver': { input: z.object({ sourceId: id }), output: z.array(z.string()) },
  /** How many documents an older version read, and this one may read better. */
  'library.outdated': { input: nothing, output: z.int() },
  /** Starts a job for each source that has such documents. */
  'library.readAgain': { input: nothing, output: nothing },
  /** Forgets a source or batch. Its files are not touched. */
  'library.remove': { input: z.object({ sourceId: id }), output: nothing },
  /** Tells the library where a source or batch lies now. */
  'library.relink': { input: z.object({ sourceId: id, path }), output: job },
  'library.setPrecision': { input: z.object({ percent: numberIn(PRECISION_RANGE) }), output: nothing },
  /** Says whether every document belongs to one of the classes. */
  'library.setComplete': { input: z.object({ isComplete: z.boolean() }), output: nothing },
  'library.wordLists': { input: nothing, output: wordLists },
  'library.setWordLists': { input: wordLists, output: nothing },

  'classes.create': { input: z.object({ name: className }), output: nothing },
  'classes.rename': { input: z.object({ classId: id, name: className }), output: nothing },
  /** Gives a class or branch, by its levels, another path. All that is under it follows. */
  'classes.move': {
    input: z.object({ from: z.array(z.string()).min(1), to: z.array(className).min(1) }),
    output: nothing,
  },
  'classes.merge': { input: z.object({ classId: id, intoId: id }), output: nothing },
  /** Its documents stay, with no class. */
  'classes.delete': { input: z.object({ classId: id }), output: nothing },
  /** Merges every class of a branch into one, which may be in the branch, or with null deletes them all. */
  'classes.mergeBranch': {
    input: z.object({ branch: z.array(z.string()).min(1), into: className.nullable() }),
    output: nothing,
  },

  /** A search's list has `parts`. With `atOnce` it does not wait for the encoder, and `isPending` if that will add more. */
  'documents.list': {
    input: z.object({
      query: documentQuery,
      offset: z.int().min(0),
      limit: z.int().min(1).max(500),
      atOnce: z.boolean().optional(),
    }),
    output: z.object({
      total: z.int(),
      rows: z.array(documentRow),
      parts: z.array(listPart).optional(),
      isPending: z.boolean().optional(),
    }),
  },
  /** The ids at positions `from` up to `to`, for selecting more than is on show. Loose matches only on request. */
  'documents.ids': {
    input: z.object({
      query: documentQuery,
      from: z.int().min(0),
      to: z.int().min(0),
      withLoose: z.boolean().optional(),
    }),
    output: ids,
  },
  /** −1 if the query does not list the document. */
  'documents.position': { input: z.object({ query: documentQuery, documentId: id }), output: z.int() },
  'documents.facets': { input: z.object({ batchId: id }), output: z.array(facet) },
  /** Its identical files and versions, itself among them, the newest first. */
  'documents.copies': { input: z.object({ documentId: id }), output: z.array(relatedFile) },
  'documents.text': {
    input: z.object({
      documentId: id,
      search: z.string().max(200).optional(),
      isLoose: z.boolean().optional(),
    }),
    output: documentText,
  },
  'documents.export': {
    input: z.object({
      query: documentQuery,
      format: z.enum(SPREADSHEET_FORMATS),
      language,
      withLoose: z.boolean().optional(),
    }),
    output: file,
  },
  /** A blank text takes the note away. */
  'documents.note': {
    input: z.object({ documentId: id, text: z.string().max(MAX_NOTE_LENGTH) }),
    output: nothing,
  },
  /** Replaces any of that name. */
  'searches.save': { input: savedSearch, output: nothing },
  'searches.delete': { input: savedSearch.pick({ name: true }), output: nothing },
  'documents.show': { input: z.object({ documentId: id, inFolder: z.boolean() }), output: nothing },
  /** A new name makes a class; null takes the label away. */
  'documents.label': { input: z.object({ ids, name: className.nullable(), otherNames }), output: reached },
  /** Adds classes to those that each is shown with or, if all have them, takes them away. */
  'documents.toggle': {
    input: z.object({ ids, name: className, otherNames }),
    output: z.object({ isAdded: z.boolean(), reached: z.int() }),
  },
  /** Makes the class that each is shown with a person's label. */
  'documents.confirm': { input: z.object({ ids }), output: reached },
  'documents.remove': { input: z.object({ ids }), output: reached },
  'documents.removed': { input: nothing, output: z.array(removedDocument) },
  /** Rescans their sources. One whose file or row has gone stays removed, and is counted as `notFound`. */
  'documents.restore': { input: z.object({ ids }), output: job },
  /** Looks whether the filed files still hold what was filed. */
  'documents.checkFiled': { input: nothing, output: nothing },

  /** Pages count from 0. Null if the file has none to draw, or is no longer the one that was read. */
  'pages.draw': { input: z.object({ documentId: id, page: z.int().min(0) }), output: drawnPage.nullable() },

  'models.train': { input: z.object({ method: z.enum(METHODS), options: methodOptions }), output: job },
  'models.activate': { input: z.object({ modelId: id }), output: nothing },
  'models.rename': {
    input: z.object({ modelId: id, name: z.string().max(MAX_NAME_LENGTH) }),
    output: nothing,
  },
  'models.delete': { input: z.object({ modelId: id }), output: nothing },
  /** Null for a KNN model, which is exported whole. */
  'models.export': { input: z.object({ modelId: id, path }), output: sharing.nullable() },
  'models.import': { input: z.object({ path }), output: nothing },
  /** By the names that the classes have now. */
  'models.classes': { input: z.object({ modelId: id }), output: z.array(z.string()) },
  'models.details': { input: z.object({ modelId: id }), output: modelDetails },

  /** Null if the model has not been tested on that source. */
  'evaluations.get': {
    input: basis,
    output: shownEvaluation.nullable(),
  },
  'evaluations.test': { input: source.extend({ modelId: id }), output: job },
  'evaluations.contrast': { input: basis.extend({ otherId: id }), output: contrast },
  'evaluations.export': {
    input: basis.extend({
      format: z.enum(MATRIX_FORMATS),
      mode: z.enum(MATRIX_MODES),
      order: z.enum(MATRIX_ORDERS),
      /** The level that the matrix is folded to. */
      depth: z.int().min(1).optional(),
      language,
    }),
    output: file,
  },

  'health.get': { input: nothing, output: health },
  'health.check': { input: nothing, output: job },
  'health.curve': { input: nothing, output: job },
  /** Takes the model's suggestion wherever a label is very likely wrong. */
  'health.relabel': { input: nothing, output: nothing },
  /** Removes all but one of every group of copies, or of the group that has this document. */
  'health.keepOne': {
    input: z.object({ kind: z.enum(['copies', 'nearCopies']), documentId: id.optional() }),
    output: nothing,
  },
  /** Gives one label to a document and all its copies and near copies. */
  'health.settle': { input: z.object({ documentId: id, name: className, otherNames }), output: reached },

  /** The words that pull a document towards the first class, and towards the second. */
  'explanations.between': {
    input: z.object({ modelId: id, documentId: id, labels: z.array(z.string()) }),
    output: z.object({ label: z.string(), explanation }),
  },
  /** For a file that cannot be read. Null if its name says nothing. */
  'explanations.byName': { input: z.object({ modelId: id, documentId: id }), output: guess.nullable() },
  'explanations.decision': { input: z.object({ modelId: id, documentId: id }), output: explainedDecision },
  /** With the model in use. The text is not kept. */
  'explanations.pasted': {
    input: z.object({ text: z.string().max(MAX_PASTED_CHARACTERS) }),
    output: explainedDecision.extend({
      unsureCause: z.enum(UNSURE_CAUSES).optional(),
      /** The rules that it matches. They overrule all the rest, which is the model's. */
      rules: z.array(classRule).optional(),
      branch: z.string().optional(),
    }),
  },
  /** The first call for a model reads all labelled documents. */
  'explanations.similar': { input: z.object({ modelId: id, documentId: id }), output: similarDocuments },
  'explanations.words': { input: z.object({ modelId: id }), output: tellingWords },

  'comparison.start': { input: comparisonPlan, output: job },
  'comparison.latest': { input: nothing, output: comparison.nullable() },
  'comparison.export': {
    input: z.object({
      format: z.enum([...COMPARISON_FORMATS, 'predictions']),
      baseline: z.enum(COMPARED_METHODS),
      language,
    }),
    output: file,
  },

  'batches.classify': { input: source, output: job },
  /** Files of one folder make one batch. */
  'batches.classifyFiles': { input: z.object({ paths: z.array(path).min(1) }), output: job },
  /** Classifies what has been read of it with the model in use. Its folder is not looked at. */
  'batches.update': { input: z.object({ batchId: id }), output: job },
  /** Starts a rescan if files have arrived in its folder, and says whether it did. */
  'batches.look': { input: z.object({ batchId: id }), output: z.boolean() },
  'batches.watch': { input: z.object({ batchId: id, watched: z.boolean() }), output: nothing },
  'batches.export': {
    input: z.object({
      batchId: id,
      format: z.enum(SPREADSHEET_FORMATS),
      /** Of the sheet of counts, which also counts across a table's column if one is named. */
      language: language.optional(),
      countBy: z.string().optional(),
    }),
    output: file,
  },

  /** Changes nothing. With no layout, each class is laid out as it is in the target. `dates` overrule those found. */
  'filings.plan': {
    input: z.object({
      batchId: id,
      into: path,
      layout: z.string().max(MAX_NAME_LENGTH).optional(),
      dates: z.array(yearAndMonth.extend({ documentId: id })).optional(),
      naming: naming.optional(),
      /** Typed names, without their endings. An empty one keeps the file's own. */
      names: z.array(z.object({ documentId: id, name: z.string().max(1000) })).optional(),
      /** Older versions to file all the same. */
      wanted: ids.optional(),
    }),
    output: filingPlan,
  },
  'filings.apply': {
    input: z.object({ planId: id, move: z.boolean(), leftOut: ids.optional() }),
    output: job,
  },
  /** The preview was closed. While one is open, nothing is filed unattended. */
  'filings.dismiss': { input: nothing, output: nothing },
  /** Moves a filed document to the folder of the class that a person has given it since. */
  'filings.refile': { input: z.object({ documentId: id }), output: job },
  /** Of the files that have not been taken back or refiled. The largest class comes first. */
  'filings.classes': { input: z.object({ filingId: id }), output: z.array(filedClass) },
  /** The first `LISTED_FILES` of one of those classes. */
  'filings.files': { input: z.object({ filingId: id, label: z.string() }), output: z.array(listedFile) },
  'filings.undo': { input: z.object({ filingId: id }), output: job },
  /** Reads the journals again, and looks for targets that were renamed. */
  'filings.refresh': { input: nothing, output: nothing },
  /** Tells the library where a filing's target lies now. */
  'filings.relink': { input: z.object({ filingId: id, into: path }), output: nothing },
  'filings.register': {
    input: z.object({ filingId: id, format: z.enum(SPREADSHEET_FORMATS), language: language.optional() }),
    output: file,
  },

  /** Null until a model has classified the batch. */
  'estimates.batch': { input: z.object({ batchId: id }), output: estimate.nullable() },
  /** Puts some random documents of a batch first in its review. Their labels are the answers. */
  'estimates.draw': { input: z.object({ batchId: id }), output: nothing },
  /** The share of the documents to be sorted that a model is expected to get right. Null if there are too few. */
  'estimates.accuracy': { input: z.object({ modelId: id }), output: z.number().nullable() },

  ...CLASS_LIST_CALLS,
  ...FIELD_CALLS,
  ...GROUP_CALLS,
  ...RULE_CALLS,
  ...PACK_CALLS,
  ...SCAN_CALLS,
  ...UNATTENDED_CALLS,

  'jobs.list': { input: nothing, output: z.array(job) },
  'jobs.cancel': { input: z.object({ jobId: id }), output: nothing },

  /** For the browser host's picker. With no path, the home folder. */
  /** The file that saving under this path, with this ending, would replace. */
  'folders.findFile': { input: z.object({ path, ending: z.string() }), output: z.string().nullable() },
  'folders.list': {
    input: z.object({ path: path.optional() }),
    output: z.object({
      path: z.string(),
      parent: z.string().nullable(),
      children: z.array(z.object({ name: z.string(), path: z.string(), isFolder: z.boolean() })),
    }),
  },
} as const;

export type CallName = keyof typeof CALLS;
export type Input<Name extends CallName> = z.input<(typeof CALLS)[Name]['input']>;
export type Output<Name extends CallName> = z.output<(typeof CALLS)[Name]['output']>;
export type Language = z.infer<typeof language>;
export type Settings = z.infer<typeof settings>;
