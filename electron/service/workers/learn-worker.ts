import { GuileiError } from '../../../shared/errors';
import { adaptRecipe } from '../../learn/adapt';
import { calibrate } from '../../learn/calibrate';
import { findPassages } from '../../learn/features/boilerplate';
import { fitNames } from '../../learn/names/fit-names';
import { summarise } from '../../learn/validation/comparison';
import { buildCorpus } from '../../learn/features/build-corpus';
import type { Corpus } from '../../learn/features/corpus';
import type { TermCounts } from '../../learn/features/terms';
import { findGroups } from '../../learn/grouping/groups';
import { fitStudent, scoreStudents, studentVectors } from '../../learn/pile/student';
import { guessPile } from '../../learn/pile/teacher';
import type { Recipe } from '../../learn/recipe';
import { withCommonTerms } from '../../learn/sharing/common-terms';
import { countClassNames } from '../../text/class-names';
import { fitRows, scoreSplit } from '../../learn/fit';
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

/** `numbers`, `labelSets` and `testStart` are as `buildCorpus` takes them. The documents from `pileStart` on are unsorted. */
interface Documents {
  chunks: TermCounts[];
  numbers: Uint16Array;
  labelSets?: number[][];
  testStart: number;
  pileStart: number;
}

const tasks = {
  /** The corpus of the labelled documents and, if there are unsorted ones, a second that has those too. */
  buildCorpora(
    { chunks, numbers, labelSets, testStart, pileStart }: Documents,
    classes: string[],
    { method, weighting, forSharing }: Recipe,
  ): { corpus: Corpus; withPile?: Corpus } {
    const classNames = method === 'auto' ? countClassNames(classes) : undefined;
    const build = (labels: Uint16Array): Corpus => {
      const whole = buildCorpus(chunks, labels, classes.length, weighting, {
        labelSets,
        classNames,
        testStart,
      });
      return forSharing ? withCommonTerms(whole) : whole;
    };
    const corpus = build(numbers);
    if (!corpus.keys.length) throw new GuileiError('nothing-to-share');
    const withPile =
      pileStart < numbers.length ? build(numbers.slice().fill(classes.length, pileStart)) : undefined;
    release(chunks);
    return { corpus: { ...corpus, passages: findPassages(corpus) }, withPile };
  },
  adaptRecipe,
  findGroups,
  fitNames,
  heldOutSplits,
  planCheck,
  planCurve,
  guessPile,
  studentVectors,
  fitStudent,
  scoreStudents,
  calibrate,
  summarise,
  fitRows: withGauge(fitRows),
  scoreSplit: withGauge(scoreSplit),
  runTrial: withGauge(runTrial),
};

export type LearnTasks = typeof tasks;
export default serveTasks(tasks);
