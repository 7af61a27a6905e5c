// The training algorithm, which Compare, the health check and explanations call too:
//
//   1. Adapt the recipe to a small library, and deal the examples into folds.
//   2. Fit the terms to each fold, and learn each other source of evidence on the same folds.
//   3. If there is a pile, do so again with its pseudo-labels, and keep that unless the held-out examples fare worse.
//   4. Calibrate on the held-out scores, and fit the terms to all the examples.
//
// The steps are pure, and run wherever the caller's `Run` puts them: side by side on threads, or here one by one.
import { adaptRecipe } from './adapt';
import { calibrate, type Calibrated } from './calibrate';
import { learnSource, type SourceLabels, type TestedSource } from './evidence/learn-source';
import type { Lesson } from './evidence/source';
import { SOURCE_KINDS, SOURCES, type Inputs, type SourceKind } from './evidence/sources';
import type { Corpus } from './features/corpus';
import { fitRows, scoreSplit, type SplitScores } from './fit';
import { pickRows } from './math/dense';
import { classSizesOf, examplesOf, range } from './math/matrix';
import type { Model } from './model';
import { didPileHarm, type WhyUnused } from './pile/choice';
import { pileOf, type Pile, type WithPile } from './pile/pile';
import type { Targets } from './pile/pseudo-labels';
import { fitStudent, scoreStudents, studentVectors } from './pile/student';
import { pseudoLabelPile } from './pile/teacher';
import type { OnProgress } from './progress';
import { recipeFor, type Recipe } from './recipe';
import { heldOutSplits, type Split } from './validation/folds';

/** These make up a training's progress. Each is given an `OnProgress` after its arguments, which it may ignore. */
export const LONG_STEPS = { fitRows, scoreSplit, pseudoLabelPile, studentVectors };
export const STEPS = {
  ...LONG_STEPS,
  adaptRecipe,
  heldOutSplits,
  learnSource,
  fitStudent,
  scoreStudents,
  calibrate,
};

type Steps = typeof STEPS;
export type Run = <Name extends keyof Steps>(
  name: Name,
  args: Parameters<Steps[Name]>,
) => Promise<ReturnType<Steps[Name]>>;

export function runStep(name: keyof Steps, args: unknown[], onProgress: OnProgress): unknown {
  return (STEPS[name] as (...args: unknown[]) => unknown)(
    ...args,
    ...(name in LONG_STEPS ? [onProgress] : []),
  );
}

export function runHere(onProgress: OnProgress = () => {}): Run {
  let [asked, done] = [0, 0];
  return async (name, args) => {
    const size = Number(name in LONG_STEPS);
    asked += size;
    // The steps that are asked for together are all counted before the first starts.
    await Promise.resolve();
    const result = runStep(name, args, (fraction) => onProgress((done + fraction) / asked));
    done += size;
    return result as never;
  };
}

export interface TrainingData {
  classes: string[];
  /** For each class; empty for one that has none. */
  descriptions?: string[];
  corpus: Corpus;
  withPile?: WithPile;
  evidence?: SourceLabels & { inputs: Inputs };
}

export interface Plan {
  /** The rows of the corpus to learn from; all by default. */
  rows?: Uint32Array;
  /** In place of the usual folds. With none, the model is not calibrated. */
  splits?: Split[];
}

type Fitted = Pick<Model, 'vocabulary' | 'estimator' | 'boilerplate' | 'pile'>;

interface Learned extends Calibrated {
  recipe: Recipe;
  fitted?: Fitted;
  /** The held-out scores of the terms. */
  parts: SplitScores[];
  pileUnused?: WhyUnused;
}

async function learn(
  { corpus, withPile, evidence }: TrainingData,
  asked: Recipe,
  run: Run,
  { rows, splits: given, needsModel }: Plan & { rows: Uint32Array; needsModel: boolean },
): Promise<Learned> {
  const [recipe, splits] = await Promise.all([
    run('adaptRecipe', [corpus, rows, recipeFor(asked, Boolean(corpus.labelSets))]),
    given ?? run('heldOutSplits', [corpus, rows, asked.seed]),
  ]);
  const found = withPile && pileOf(corpus, withPile, rows, splits);
  const pile = found && { ...found, meanings: evidence?.inputs.meaning };
  // The steps that take longest are asked for first, and the folds before the whole, so that calibration overlaps that.
  const taught =
    pile && Promise.all([run('pseudoLabelPile', [pile, recipe]), run('studentVectors', [pile, recipe])]);
  const folds = Promise.all(splits.map((split) => run('scoreSplit', [corpus, split, recipe])));
  async function learnOne(
    kind: SourceKind,
    pseudoLabels?: Lesson['pseudoLabels'],
  ): Promise<TestedSource | undefined> {
    if (!evidence?.inputs[kind]) return undefined;
    const { inputs, ...labels } = evidence;
    return run('learnSource', [kind, inputs[kind]!, labels, { corpus, rows, splits, pseudoLabels }, recipe]);
  }
  const sources = SOURCE_KINDS.map((kind) => learnOne(kind));
  async function judge(
    scoring: Promise<SplitScores[]>,
    learning: typeof sources,
    isTaught = false,
  ): Promise<Learned> {
    const [parts, ...tested] = await Promise.all([scoring, ...learning]);
    const kept = tested.filter((source) => source !== undefined);
    // The pile has taught the class mix, which class weights would only distort.
    const used = isTaught ? { ...recipe, wrcut: null } : recipe;
    return { ...(await run('calibrate', [corpus, rows, parts, kept, used, isTaught])), recipe: used, parts };
  }
  const fitAll = async (): Promise<Fitted | undefined> =>
    needsModel ? run('fitRows', [corpus, rows, recipe]) : undefined;
  if (!pile) {
    const [alone, fitted] = await Promise.all([judge(folds, sources), fitAll()]);
    return { ...alone, fitted, pileUnused: withPile && 'small-pile' };
  }

  const [[targets, vectors], alone] = await Promise.all([taught!, judge(folds, sources)]);
  const [fitted, helped] = await Promise.all([
    run('fitStudent', [pile, vectors, targets.whole]),
    judge(
      run('scoreStudents', [pile, vectors, targets.bySplit]),
      SOURCE_KINDS.map((kind, n) =>
        SOURCES[kind].isPretrained ? learnOne(kind, pseudoLabelsIn(pile, targets)) : sources[n]!,
      ),
      true,
    ),
  ]);
  // The examples cannot speak for a class that has none.
  return !pile.hasUnseenClass && didPileHarm(alone.heldOut, helped.heldOut, fitted.pile)
    ? { ...alone, fitted: await fitAll(), pileUnused: 'harm' }
    : { ...helped, fitted };
}

function pseudoLabelsIn({ corpus, unsorted }: Pile, { whole, bySplit }: Targets): Lesson['pseudoLabels'] {
  return {
    documents: unsorted.map((row) => corpus.origins[row]!),
    whole: pickRows(whole, unsorted),
    bySplit: bySplit.map((targets) => pickRows(targets, unsorted)),
  };
}

/** How the splits' test documents fare. */
export function crossValidate(
  data: TrainingData,
  recipe: Recipe,
  run: Run,
  splits: Split[],
): Promise<Calibrated> {
  return learn(data, recipe, run, { rows: range(data.corpus.labels.length), splits, needsModel: false });
}

export interface Trained extends Pick<Learned, 'origins' | 'parts' | 'pileUnused'> {
  model: Model;
}

export async function train(data: TrainingData, asked: Recipe, run: Run, plan: Plan = {}): Promise<Trained> {
  const { classes, descriptions, corpus } = data;
  const { rows = range(corpus.labels.length), splits } = plan;
  const { fitted, origins, parts, pileUnused, hasStockPhrases, ...learned } = await learn(data, asked, run, {
    rows,
    splits,
    needsModel: true,
  });
  const heldOut = new Set(learned.heldOut.fingerprints);
  const fingerprints = Float64Array.from(rows, (row) => corpus.fingerprints[row]!);
  const model = {
    ...learned,
    ...fitted!,
    boilerplate: hasStockPhrases ? undefined : fitted!.boilerplate,
    classes,
    descriptions: descriptions?.some(Boolean) ? descriptions : undefined,
    classSizes: classSizesOf(examplesOf(corpus, rows)),
    documentNames: [],
    otherFingerprints: fingerprints.filter((fingerprint) => !heldOut.has(fingerprint)),
  };
  return { model, origins, parts, pileUnused };
}
