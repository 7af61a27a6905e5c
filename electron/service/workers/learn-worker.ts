import { findGroups } from '../../learn/grouping/groups';
import type { OnProgress } from '../../learn/progress';
import { runStep } from '../../learn/train';
import { summarise } from '../../learn/validation/comparison';
import { planCheck, planCurve } from '../../learn/validation/health';
import { runEncoderTrial, runTrial } from '../../learn/validation/trial';
import { collectGarbage } from '../../store/garbage';
import { buildCorpora } from './build-corpora';
import { serveTasks } from './tasks';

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
  buildCorpora,
  collectGarbage,
  findGroups,
  planCheck,
  planCurve,
  summarise,
  runEncoderTrial,
  runStep: withGauge(runStep),
  runTrial: withGauge(runTrial),
};

export type LearnTasks = typeof tasks;
export default serveTasks(tasks);
