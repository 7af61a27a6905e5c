// Learns from file names, if held-out names show that they tell the classes apart.
import { withBranchConfidences } from '../decision/branches';
import { fitCalibration } from '../decision/calibration';
import { buildCorpus } from '../features/build-corpus';
import type { Corpus } from '../features/corpus';
import { fitFeaturiser } from '../features/featuriser';
import type { TermCounts } from '../features/terms';
import { NO_PASSAGE, type HeldOut } from '../held-out';
import { trainSvm, type SvmOptions } from '../learners/svm';
import { argmax, examplesOf, range, rowOf, type Matrix } from '../math/matrix';
import type { Recipe } from '../recipe';
import { withCommonNameTerms } from '../sharing/common-terms';
import { FOLDS, makeSplits, ROOM } from '../validation/folds';
import {
  combineOpinions,
  createNameScorer,
  fitLeastChance,
  isClear,
  multiplyChances,
  NAME_WEIGHTING,
  nameChances,
  type NameModel,
  type Opinion,
  type Powers,
} from './name-model';

const SVM: SvmOptions = {
  loss: 'squared-hinge',
  cost: 1,
  balanced: true,
  biasFeature: 0.3,
  tolerance: 0.1,
  leastGain: 0.01,
};
/** Names must foretell the class better than the classes' sizes do, by this many standard errors. */
const MIN_EVIDENCE = 2.5;
const POWERS = [1, 0.8, 0.6, 0.4, 0.2, 0];
/** What the powers are taken to be until held-out documents show otherwise, and how much loss it takes to move them. */
const [USUAL_POWERS, STIFFNESS] = [{ text: 1, name: 0.8 }, 4];

/** The text's model, as far as names need it. Documents are positions among those given to the corpus. */
export interface TextResults {
  corpus: Corpus;
  heldOut: HeldOut;
  /** For each held-out result: its document, and its probability for every class. */
  origins: Uint32Array;
  chances: Float32Array;
  classes: string[];
}

/** `labels` has an entry for every document, readable or not, and `NO_LABEL` for one with no name to learn from. */
export interface Names {
  counts: TermCounts;
  labels: Uint16Array;
  otherClasses: string[];
}

function fitRows(
  corpus: Corpus,
  train: Uint32Array,
  test: Uint32Array,
  seed: number,
): Pick<NameModel, 'vocabulary' | 'hyperplanes'> & { matrix: Matrix } {
  const examples = examplesOf(corpus, train);
  const { vocabulary, transform } = fitFeaturiser(corpus, examples, NAME_WEIGHTING);
  const matrix = transform(train, test);
  return { vocabulary, matrix, hyperplanes: trainSvm(matrix, examples, SVM, seed) };
}

/**
 * The held-out scores of the names that say something, by document. A name is in the fold of its text, so copies stay
 * together whatever they are called, and different files of one name count as the separate evidence that they are.
 */
function crossValidate(corpus: Corpus, texts: Corpus, seed: number): Map<number, Float32Array> {
  const textFolds = new Map<number, number>();
  makeSplits(texts, range(texts.labels.length), FOLDS, FOLDS, seed, ROOM).forEach(({ test }, fold) => {
    for (const row of test) textFolds.set(texts.origins[row]!, fold);
  });
  const rows = range(corpus.labels.length);
  const foldOf = (row: number): number => textFolds.get(corpus.origins[row]!) ?? row % FOLDS;
  const scores = new Map<number, Float32Array>();
  for (let fold = 0; fold < FOLDS; fold++) {
    const [train, test] = [
      rows.filter((row) => foldOf(row) !== fold),
      rows.filter((row) => foldOf(row) === fold),
    ];
    if (!train.length || !test.length) continue;
    const { vocabulary, hyperplanes, matrix } = fitRows(corpus, train, test, seed);
    const score = createNameScorer(vocabulary, hyperplanes);
    for (const row of test) {
      const found = score(rowOf(matrix, row), corpus.sizes[row]!);
      if (found) scores.set(corpus.origins[row]!, found);
    }
  }
  return scores;
}

function isInformative(chances: Map<number, Float32Array>, labels: Uint16Array, corpus: Corpus): boolean {
  const sizes = new Uint32Array(corpus.classCount);
  for (const label of corpus.labels) sizes[label]!++;
  const gains = [...chances].map(([document, own]) => {
    const label = labels[document]!;
    return Math.log((own[label]! * corpus.labels.length) / sizes[label]!);
  });
  const mean = gains.reduce((sum, gain) => sum + gain, 0) / gains.length;
  const variance = gains.reduce((sum, gain) => sum + (gain - mean) ** 2, 0) / (gains.length - 1);
  return mean > 0.05 + MIN_EVIDENCE * Math.sqrt(variance / gains.length);
}

interface Tested {
  document: number;
  label: number;
  fingerprint: number;
  text: Opinion;
  name?: Float32Array;
}

/** More documents than this tell no more about two numbers. */
const MAX_TESTED = 2000;

function fitPowers(tested: Tested[], textPowers: number[]): Powers {
  const named = tested.filter(({ name }) => name).slice(0, MAX_TESTED);
  const lossOf = (powers: Powers): number =>
    named.reduce(
      (loss, { text, name, label }) => loss - Math.log(multiplyChances(text.chances, name!, powers)[label]!),
      STIFFNESS * ((powers.text - USUAL_POWERS.text) ** 2 + (powers.name - USUAL_POWERS.name) ** 2),
    );
  const grid = textPowers.flatMap((text) => POWERS.map((name) => ({ text, name })));
  return grid[argmax(grid.map((powers) => -lossOf(powers)))]!;
}

/** Where no text could be held out, as when all files hold the same, every document is tested by its name alone. */
function testedOf(
  { corpus, heldOut, origins, chances }: TextResults,
  names: Map<number, Float32Array>,
): Tested[] {
  const even = new Float32Array(corpus.classCount).fill(1 / corpus.classCount);
  if (!origins.length) {
    return Array.from(corpus.origins, (document, row) => ({
      document,
      label: corpus.labels[row]!,
      fingerprint: corpus.fingerprints[row]!,
      text: { chances: even, familiar: true },
      name: names.get(document),
    }));
  }
  return Array.from(origins, (document, i) => {
    const rest = heldOut.restConfidences?.[i];
    return {
      document,
      label: heldOut.actual[i]!,
      fingerprint: heldOut.fingerprints[i]!,
      text: {
        chances: chances.subarray(i * even.length, (i + 1) * even.length),
        familiar: heldOut.familiar[i] === 1,
        restConfidence: rest === NO_PASSAGE ? undefined : rest,
      },
      name: names.get(document),
    };
  });
}

/** `heldOut` is how the documents at `origins` fared by text and name together. Undefined if the names tell nothing. */
export function fitNames(
  { counts, labels, otherClasses }: Names,
  text: TextResults,
  { seed, forSharing }: Recipe,
): { names: NameModel; heldOut: HeldOut; origins: Uint32Array } | undefined {
  const all = buildCorpus([counts], labels, text.corpus.classCount + otherClasses.length, NAME_WEIGHTING);
  const corpus = forSharing ? withCommonNameTerms(all, text.corpus) : all;
  if (!corpus.keys.length) return undefined;
  const scores = crossValidate(corpus, text.corpus, seed);
  const calibration = fitCalibration(
    [...scores].map(([document, own]) => ({ label: labels[document]!, scores: own })),
  );
  const chances = new Map([...scores].map(([document, own]) => [document, nameChances(own, calibration)]));
  if (!isInformative(chances, labels, corpus)) return undefined;

  const leastChance = text.origins.length ? fitLeastChance([...chances.values()]) : 0;
  const tested = testedOf(text, new Map([...chances].filter(([, name]) => isClear(name, leastChance))));
  const powers = fitPowers(tested, text.origins.length ? POWERS : [0]);
  const opinions = tested.map(({ text, name }) =>
    name && powers.name ? combineOpinions(text, name, powers) : text,
  );
  const combined = new Float32Array(opinions.length * text.classes.length);
  opinions.forEach((opinion, i) => combined.set(opinion.chances, i * text.classes.length));
  const { vocabulary, hyperplanes } = fitRows(corpus, range(corpus.labels.length), new Uint32Array(), seed);
  return {
    names: {
      otherClasses,
      vocabulary,
      hyperplanes,
      calibration,
      powers,
      leastChance,
      textHeldOut: text.heldOut,
    },
    heldOut: withBranchConfidences(
      {
        fingerprints: Float64Array.from(tested, ({ fingerprint }) => fingerprint),
        actual: Uint16Array.from(tested, ({ label }) => label),
        predicted: Uint16Array.from(opinions, (opinion) => argmax(opinion.chances)),
        confidences: Float32Array.from(opinions, (opinion) => opinion.chances[argmax(opinion.chances)]!),
        familiar: Uint16Array.from(opinions, ({ familiar }) => Number(familiar)),
        restConfidences:
          text.heldOut.restConfidences &&
          Float32Array.from(opinions, ({ restConfidence }) => restConfidence ?? NO_PASSAGE),
      },
      combined,
      text.classes,
    ),
    origins: Uint32Array.from(tested, ({ document }) => document),
  };
}
