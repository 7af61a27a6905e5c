import * as z from 'zod';
import { comparison, comparisonPlan } from './comparison';
import { SPREADSHEET_FORMATS } from './documents';
import { explainedDecision, similarDocuments, tellingWords } from './explanation';
import { job } from './jobs';
import { documentQuery, documentRow, documentText, id, overview } from './library';
import { COMPARED_METHODS, COMPARISON_FORMATS, METHODS } from './methods';
import { metrics } from './metrics';
import { sourceChoice, sourcePreview } from './sources';
import { PRECISION_RANGE } from './sureness';
import { methodOptions, modelDetails, numberIn, wordLists } from './training';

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

/** Every call from the window to the service. Calls that answer with a job go on in the background. */
export const CALLS = {
  'settings.get': { input: nothing, output: settings },
  'settings.set': { input: settings, output: nothing },

  'library.overview': { input: nothing, output: overview },
  'library.openSample': { input: z.object({ language }), output: nothing },
  'library.leaveSample': { input: nothing, output: nothing },
  'library.preview': { input: source.extend({ needsLabel: z.boolean() }), output: sourcePreview },
  /** Adding a source again reads it anew; with no choice, as it was read before. */
  'library.add': { input: source, output: job },
  /** Forgets a source or batch. Its files are not touched. */
  'library.remove': { input: z.object({ sourceId: id }), output: nothing },
  'library.setPrecision': { input: z.object({ percent: numberIn(PRECISION_RANGE) }), output: nothing },
  'library.wordLists': { input: nothing, output: wordLists },
  'library.setWordLists': { input: wordLists, output: nothing },

  'documents.list': {
    input: z.object({ query: documentQuery, offset: z.int().min(0), limit: z.int().min(1).max(500) }),
    output: z.object({ total: z.int(), rows: z.array(documentRow) }),
  },
  'documents.text': { input: z.object({ documentId: id }), output: documentText },

  'models.train': { input: z.object({ method: z.enum(METHODS), options: methodOptions }), output: job },
  'models.activate': { input: z.object({ modelId: id }), output: nothing },
  'models.evaluate': { input: z.object({ modelId: id }), output: metrics },
  'models.details': { input: z.object({ modelId: id }), output: modelDetails },

  'reasons.decision': { input: z.object({ modelId: id, documentId: id }), output: explainedDecision },
  /** The first call for a model reads all labelled documents. */
  'reasons.similar': { input: z.object({ modelId: id, documentId: id }), output: similarDocuments },
  'reasons.words': { input: z.object({ modelId: id }), output: tellingWords },

  'comparison.start': { input: comparisonPlan, output: job },
  'comparison.latest': { input: nothing, output: comparison.nullable() },
  'comparison.export': {
    input: z.object({ format: z.enum(COMPARISON_FORMATS), baseline: z.enum(COMPARED_METHODS) }),
    output: file,
  },

  'batches.classify': { input: source, output: job },
  'batches.export': {
    input: z.object({ batchId: id, format: z.enum(SPREADSHEET_FORMATS) }),
    output: file,
  },

  'jobs.list': { input: nothing, output: z.array(job) },
  'jobs.cancel': { input: z.object({ jobId: id }), output: nothing },

  /** For the browser host's picker. With no path, the home folder. */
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
