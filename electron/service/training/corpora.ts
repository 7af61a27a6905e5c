// The first steps of anything that learns: count the documents, number their classes, and build a corpus of them.
import type { ListedClass } from '../../../shared/classes/class-list';
import { isMeaningWorthTrying } from '../../learn/evidence/meaning/source';
import { SOURCE_KINDS } from '../../learn/evidence/sources';
import type { WhyUnused } from '../../learn/pile/choice';
import type { Recipe } from '../../learn/recipe';
import { LONG_STEPS, type Run, type TrainingData } from '../../learn/train';
import { classFinder } from '../documents/class-names';
import { countAll, numberLabels } from '../documents/counting';
import {
  labelledIn,
  type DocumentSet,
  type Labelled,
  type Member,
  type Unreadable,
} from '../documents/document-set';
import type { Progress } from '../jobs/progress';
import { entriesIn, fittingThreads } from '../workers/capacity';
import {
  endLearners,
  keepLearners,
  resumeLearners,
  startLearners,
  withLearning,
  type Learning,
} from '../workers/learning-pool';
import { buffersIn } from '../workers/tasks';
import { gatherEvidence } from './evidence';
import { pileIn } from './pile';

/** What there is to learn from. */
export interface Material<D extends Member = Member> {
  /** The examples and, without labels, the pile. */
  set: DocumentSet<D>;
  /** Labelled files that are in no set because they have no text. Their names are still learned from. */
  unread?: Labelled[];
  /** The class list. Only the default method learns from it. */
  listed?: ListedClass[];
  /** The language pack is left out, even if it is installed. */
  withoutPack?: boolean;
  /** It is likely to be learned from again soon, as a library is during a review. */
  recurs?: boolean;
}

export interface Corpora<D> extends Learning {
  /** Those that can be learned come first, then any that only test documents have. */
  classes: string[];
  /** A corpus's `origins` are positions among these, followed by the test documents. */
  examples: Labelled<D & Member>[];
  dataFor: (recipe: Recipe) => TrainingData;
  /** Runs the steps of a training side by side. */
  run: Run;
  unreadable: Unreadable[];
  /** Set if no pile was read. */
  pileUnused?: WhyUnused;
  /** The language pack would be worth trying, and is not at hand. */
  wantsPack: boolean;
  readSeconds: number;
  /** Set if the language pack was used. */
  encodeSeconds?: number;
}

/** In distinct terms, summed over documents. */
const LARGE_JOB = 20_000_000;

const termsKey = ({ terms }: Recipe): string => JSON.stringify(terms);

/** Lends `work` the corpora and the threads to learn on. Recipes that count alike share the corpus of the last of them. */
export async function withCorpora<D extends Member, T>(
  { set, test, unread = [], listed: asked = [], withoutPack, recurs }: Material<D> & { test?: DocumentSet },
  recipes: Recipe[],
  progress: Progress,
  work: (corpora: Corpora<D>) => Promise<T>,
): Promise<T> {
  const early = (recurs ? resumeLearners : startLearners)(set.threads);
  try {
    const distinct = [...new Map(recipes.map((recipe) => [termsKey(recipe), recipe])).values()];
    const hasDefault = recipes.some(({ method }) => method === 'auto');
    const listed = hasDefault ? asked : [];
    const train = labelledIn(set);
    const { pile, unused: pileUnused } = hasDefault
      ? pileIn(set, listed)
      : { pile: undefined, unused: 'method' as const };
    const sets = [train, test && labelledIn(test), pile].filter((some) => some !== undefined);
    const startedAt = performance.now();
    const { chunks, labels, ...counted } = await countAll(
      sets,
      distinct.map(({ terms }) => terms),
      progress,
    );
    const readSeconds = (performance.now() - startedAt) / 1000;
    const [testStart, pileStart] = [train.documents.length, labels.length - (pile?.documents.length ?? 0)];
    // The pile's unreadable documents come last. They are reported when they are classified.
    const unreadable = counted.unreadable.slice(
      0,
      labels.slice(0, pileStart).filter((own) => !own.length).length,
    );
    const { classes, learnedCount, numbers, labelSets } = numberLabels(
      labels,
      testStart,
      listed.map(({ name }) => name),
    );
    const learned = classes.slice(0, learnedCount);
    const findListed = classFinder(listed.map(({ name }) => name));
    const descriptions = learned.map((name) => listed[findListed(name) ?? -1]?.description ?? '');

    const lengths = chunks[0]!.flatMap((chunk) => [...chunk.lengths]).slice(0, testStart);
    const isWorthEncoding = hasDefault && isMeaningWorthTrying(lengths, learnedCount);
    const hasPack = isWorthEncoding && !withoutPack && Boolean(set.encoder?.isInstalled);
    const kinds = SOURCE_KINDS.filter((kind) => hasPack || kind !== 'meaning');
    const countedAt = performance.now();
    const evidence = hasDefault
      ? await gatherEvidence(kinds, sets, unread, { classes: learned, descriptions }, progress)
      : undefined;
    const encodeSeconds = hasPack ? (performance.now() - countedAt) / 1000 : undefined;

    const threads = fittingThreads(set.threads, chunks.flat());
    // Only the end of its thread is sure to free the table that numbered the terms, so a large job is fitted on new threads.
    const isLarge = threads < early.threads || entriesIn(chunks.flat()) > LARGE_JOB;
    return await withLearning(
      isLarge ? startLearners(threads) : early,
      progress,
      async ({ pool, gauged }) => {
        const building = distinct.map((recipe, n) => {
          const documents = { chunks: chunks[n]!, numbers, labelSets, testStart, pileStart };
          return early.run(
            'buildCorpora',
            [documents, { classes: learned, descriptions }, recipe],
            buffersIn(chunks[n]),
          );
        });
        const built = await Promise.all(building);
        if (isLarge) await early.kill();
        const dataFor = (recipe: Recipe): TrainingData => ({
          ...built[distinct.map(termsKey).indexOf(termsKey(recipe))]!,
          evidence: recipe.method === 'auto' ? evidence : undefined,
        });
        const run: Run = (name, args) => {
          const step = (gauge: Float32Array = new Float32Array(1)): Promise<never> =>
            pool.run('runStep', [name, args, gauge]) as Promise<never>;
          return name in LONG_STEPS ? gauged(step) : step();
        };
        return work({
          pool,
          gauged,
          run,
          classes,
          examples: train.documents,
          dataFor,
          unreadable,
          pileUnused,
          wantsPack: isWorthEncoding && !hasPack,
          readSeconds,
          encodeSeconds,
        });
      },
      recurs && !isLarge ? keepLearners : endLearners,
    );
  } catch (error) {
    endLearners(early);
    throw error;
  }
}
