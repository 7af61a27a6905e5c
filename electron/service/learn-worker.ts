import { buildCorpus, type Corpus } from '../learn/corpus';
import { fitAll, judge, planSplits, scoreSplit, type SplitScores } from '../learn/fit';
import type { Split } from '../learn/folds';
import type { Fitted } from '../learn/model';
import type { Recipe } from '../learn/recipe';
import { serveTasks } from './tasks';

/** `gauge` is one shared number, which the caller reads while the task runs. */
const writeTo =
  (gauge: Float32Array) =>
  (fraction: number): void => {
    gauge[0] = Math.max(gauge[0]!, fraction);
  };

const tasks = {
  buildCorpus,
  planSplits,
  judge,
  fitAll: (corpus: Corpus, recipe: Recipe, gauge: Float32Array): Fitted =>
    fitAll(corpus, recipe, writeTo(gauge)),
  scoreSplit: (corpus: Corpus, split: Split, recipe: Recipe, gauge: Float32Array): SplitScores =>
    scoreSplit(corpus, split, recipe, writeTo(gauge)),
};

export type LearnTasks = typeof tasks;
export default serveTasks(tasks);
