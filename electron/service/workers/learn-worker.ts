import { summarise } from '../../learn/validation/comparison';
import { buildCorpus } from '../../learn/features/build-corpus';
import type { Corpus } from '../../learn/features/corpus';
import { fitAll, calibrate, scoreSplit } from '../../learn/fit';
import { heldOutSplits } from '../../learn/validation/folds';
import { planCheck, planCurve } from '../../learn/validation/health';
import type { OnProgress } from '../../learn/progress';
import { runTrial } from '../../learn/validation/trial';
import { release, serveTasks } from './tasks';

/** A function cannot cross threads, so a task takes a gauge instead: one shared number that the caller reads. */
function withGauge<Args extends unknown[], Result>(
  work: (...args: [...Args, OnProgress]) => Result,
): (...args: [...Args, Float32Array]) => Result {
  return (...args) => {
    const gauge = args.at(-1) as Float32Array;
    return work(...(args.slice(0, -1) as Args), (fraction) => (gauge[0] = Math.max(gauge[0]!, fraction)));
  };
}

const tasks = {
  buildCorpus(...args: Parameters<typeof buildCorpus>): Corpus {
    const corpus = buildCorpus(...args);
    release(args[0]);
    return corpus;
  },
  heldOutSplits,
  planCheck,
  planCurve,
  calibrate,
  summarise,
  fitAll: withGauge(fitAll),
  scoreSplit: withGauge(scoreSplit),
  runTrial: withGauge(runTrial),
};

export type LearnTasks = typeof tasks;
export default serveTasks(tasks);
