import type { Comparison, ComparisonPlan, ComparisonResult, Pair } from '../../../shared/evaluate/comparison';
import { arePaired } from '../../../shared/evaluate/comparison-lookup';
import type { ComparedMethod } from '../../../shared/train/methods';
import { schemeOf } from '../features/schemes';
import type { Split } from './folds';
import { computeMetrics, type Answer } from './metrics';
import { ratio } from '../math/ratio';
import type { Recipe } from '../recipe';
import { mcnemar, randomisation } from './significance';
import type { Trial } from './trial';

/** A method with its recipe, and its trial on each split. */
export interface Contender {
  method: ComparedMethod;
  recipe: Recipe;
  trials: Trial[];
}

function scoreFolds(classes: string[], actual: Answer[], trials: Trial[]): ComparisonResult['folds'] {
  let at = 0;
  const scores = trials.map(({ predicted }) => {
    const { accuracy, macroF1 } = computeMetrics(
      classes,
      actual.slice(at, (at += predicted.length)),
      predicted,
    );
    return { accuracy, macroF1 };
  });
  const [accuracy, macroF1] = (['accuracy', 'macroF1'] as const).map((rate) => {
    const mean = scores.reduce((sum, score) => sum + score[rate], 0) / scores.length;
    const squares = scores.reduce((sum, score) => sum + (score[rate] - mean) ** 2, 0);
    return { mean, deviation: Math.sqrt(squares / (scores.length - 1)) };
  });
  return {
    scores,
    mean: { accuracy: accuracy!.mean, macroF1: macroF1!.mean },
    deviation: { accuracy: accuracy!.deviation, macroF1: macroF1!.deviation },
  };
}

/** `actual` is the true classes of the splits' test rows, in order. */
export function summarise(
  classes: string[],
  actual: Answer[],
  splits: Split[],
  contenders: Contender[],
  plan: ComparisonPlan,
): Pick<Comparison, 'results' | 'pairs'> {
  const predictions = contenders.map(({ trials }) => trials.flatMap((trial) => trial.predicted));
  const possibleComparisons = splits.reduce((sum, { train, test }) => sum + train.length * test.length, 0);

  const results = contenders.map(({ method, recipe: { weighting }, trials }, n): ComparisonResult => {
    const { documents, accuracy, macroPrecision, macroRecall, macroF1, microF1, perClass } = computeMetrics(
      classes,
      actual,
      predictions[n]!,
    );
    const total = (name: Exclude<keyof Trial, 'predicted' | 'options'>): number =>
      trials.reduce((sum, trial) => sum + trial[name], 0);
    const isKnn = total('candidates') > 0;
    return {
      method,
      features: schemeOf(weighting).options.features ?? null,
      documents,
      accuracy,
      macroPrecision,
      macroRecall,
      macroF1,
      ...(microF1 !== undefined && { microF1 }),
      harmonicF1: ratio(2 * macroPrecision * macroRecall, macroPrecision + macroRecall),
      trainSeconds: total('trainSeconds'),
      classifySeconds: total('classifySeconds'),
      meanCandidates: isKnn ? total('candidates') / documents : null,
      comparisonShare: isKnn ? total('comparisons') / possibleComparisons : null,
      options: trials.map((trial) => trial.options),
      perClass,
      ...(splits.length > 1 && { folds: scoreFolds(classes, actual, trials) }),
    };
  });

  const pairs: Pair[] = [];
  for (let b = 0; b < results.length; b++) {
    for (let a = 0; a < b; a++) {
      if (!arePaired(plan, results[a]!, results[b]!)) continue;
      const answers = [actual, predictions[a]!, predictions[b]!] as const;
      pairs.push({
        a,
        b,
        accuracyP: mcnemar(...answers),
        macroF1P: randomisation(...answers, classes.length),
      });
    }
  }
  return { results, pairs };
}
