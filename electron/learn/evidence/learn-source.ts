// Learns a source of evidence, and keeps it only if held-out documents show that it tells the classes apart.
import { fitCalibration } from '../decision/calibration';
import { affinityLimit } from '../decision/novelty';
import type { Corpus } from '../features/corpus';
import { affinityOf } from '../learners/estimator';
import { range } from '../math/matrix';
import type { Recipe } from '../recipe';
import { FOLDS, FUSION } from '../tuning';
import type { Split } from '../validation/folds';
import { pairedZ } from '../validation/significance';
import { beliefOf, clarityOf, type LearnedSource } from './fusion';
import type { Lesson } from './source';
import { SOURCES, type InputOf, type SourceKind } from './sources';

/** The labels of the documents that sources read, by their number in `Corpus.origins`. */
export interface SourceLabels {
  labelSets: number[][];
  otherClasses: string[];
}

export interface TestedSource {
  source: LearnedSource;
  /** The held-out documents where it counts, and its scores of them, [document][class]. */
  documents: Uint32Array;
  scores: Float32Array;
}

/**
 * A document is held out in the fold of its text, so that copies stay together. Those with no text are dealt in turn, as all
 * are when no text can be held out.
 */
function splitDocuments({ origins }: Corpus, splits: Split[], documents: Uint32Array): Split[] {
  const withText = new Set(splits.length ? origins : []);
  const dealt = documents.filter((document) => !withText.has(document));
  return Array.from({ length: splits.length || FOLDS.count }, (_, fold) => {
    const side = (name: keyof Split): Uint32Array =>
      Uint32Array.from([
        ...(splits[fold]?.[name].map((row) => origins[row]!) ?? []),
        ...dealt.filter((_, i) => (i % FOLDS.count === fold) === (name === 'test')),
      ]);
    return { train: side('train'), test: side('test') };
  });
}

/** `rows` are those of the corpus that may be learned from. */
export function learnSource<Kind extends SourceKind>(
  kind: Kind,
  input: InputOf<Kind>,
  { otherClasses: withoutText, labelSets: given }: SourceLabels,
  {
    corpus,
    rows,
    splits,
    pseudoLabels,
  }: Pick<Lesson, 'corpus' | 'splits' | 'pseudoLabels'> & { rows: Uint32Array },
  recipe: Recipe,
): TestedSource | undefined {
  const { isPretrained = false } = SOURCES[kind];
  const otherClasses = isPretrained ? [] : withoutText;
  const leftOut = new Set(corpus.origins);
  for (const row of rows) leftOut.delete(corpus.origins[row]!);
  const labelSets = given.map((labels, document) => (leftOut.has(document) ? [] : labels));
  const labelled = range(labelSets.length).filter((document) => labelSets[document]!.length);
  const classCount = corpus.classCount + otherClasses.length;
  const lesson = {
    labelSets,
    classCount,
    splits: isPretrained && !splits.length ? [] : splitDocuments(corpus, splits, labelled),
    pseudoLabels,
    corpus,
    recipe,
  };
  const learned = SOURCES[kind].learn(input, lesson);
  if (!learned) return undefined;

  const scored = [...learned.heldOut].map(([document, scores]) => ({
    document,
    label: labelSets[document]![0]!,
    scores,
  }));
  const calibration = fitCalibration(scored, isPretrained);
  const beliefs = scored.map(({ scores }) => beliefOf(scores, calibration));
  // The source must foretell a document's class better than the classes' sizes do.
  const sizes = new Uint32Array(classCount);
  for (const { label } of scored) sizes[label]!++;
  const gains = scored.map(({ label }, i) =>
    Math.log((beliefs[i]!.chances[label]! * scored.length) / sizes[label]!),
  );
  if (!isPretrained && pairedZ(gains.map((gain) => gain - FUSION.minGain)) < FUSION.minZ) return undefined;

  // If the source is nearly always clear on the examples, a document where it is not would look out of distribution. It is
  // left out for such a document.
  const low = Float32Array.from(beliefs, clarityOf).sort()[Math.floor(FUSION.unclearShare * beliefs.length)]!;
  const leastChance = !isPretrained && splits.length && low >= 0.5 ? Math.min(FUSION.vouchingChance, low) : 0;
  const leastAffinity = isPretrained
    ? affinityLimit(scored.map(({ scores }) => affinityOf(scores)))
    : undefined;
  const counted = scored.filter((_, i) => clarityOf(beliefs[i]!) >= leastChance);
  const scores = new Float32Array(counted.length * classCount);
  counted.forEach((one, i) => scores.set(one.scores, i * classCount));
  return {
    source: { kind, fitted: learned.fit(), otherClasses, calibration, leastChance, leastAffinity },
    documents: Uint32Array.from(counted, ({ document }) => document),
    scores,
  };
}
