// What "sure" and the estimates are worth: on random batches that differ from the examples, and on split corpora.
import { CASES, createCutter } from './cases.js';
import { shuffled } from './few.js';
import { mean, points } from './run.js';
import { openTrials } from './trial.js';

const PRECISION = 0.95;
const DRAWS = 10;
/** Seeds below this were used to choose the constants. */
const FIRST_SEED = 1001;
const ANSWERS = 30;
const BAD_BATCH = 0.88;
/** A split takes at most so many documents. */
const SPLIT_SIZE = 9000;

const isRight = ({ label, truth }) => label === truth;
const holds = ({ low, high }, truth) => low <= truth + 1e-9 && truth <= high + 1e-9;

/** The batch as the command marks it, after the first so many of a random order have been answered. */
function mark(engine, { classifier, decisions }, answers, random) {
  const drawn = decisions
    .map((decision) => [random(), decision])
    .sort(([a], [b]) => a - b)
    .slice(0, answers)
    .map(([, decision]) => decision);
  const verdicts = { drawn: new Set(drawn), actual: new Map(drawn.map((one) => [one, [one.truth]])) };
  const pairs = decisions.map((decision) => [decision, decision]);
  const batch = engine.markSure(pairs, classifier, { precision: PRECISION }, verdicts);
  // The answered documents themselves prove nothing.
  const others = batch.results.filter(([decision]) => !verdicts.drawn.has(decision));
  const sure = others.flatMap(([decision, { status }]) => (status === 'sure' ? decision : []));
  const { accuracy, classes } = batch.estimate();
  const countOf = (label) => decisions.filter(({ truth }) => truth === label).length;
  return {
    share: sure.length / others.length,
    sure: sure.length,
    right: sure.filter(isRight).length,
    holdsAccuracy: holds(accuracy, mean(decisions, isRight)),
    width: accuracy.high - accuracy.low,
    holdsCounts: mean(classes, (count) => holds(count, countOf(count.label))),
  };
}

function summarise(runs) {
  const of = (name) => mean(runs, (run) => run[name]);
  return {
    batches: runs.length,
    sure: points(of('share')),
    right: points(of('right') / of('sure')),
    [`below ${100 * BAD_BATCH}`]: runs.filter(({ sure, right }) => right < BAD_BATCH * sure).length,
    'accuracy held': points(of('holdsAccuracy')),
    'its width': points(of('width')),
    'counts held': points(of('holdsCounts')),
  };
}

export async function measureSure({ corpora, tune, seeds = DRAWS }) {
  const trials = await openTrials();
  const { engine } = trials;
  const runs = new Map();
  for (const [n, corpus] of corpora.entries()) {
    const cut = createCutter(corpus, trials.read, tune);
    for (let draw = 0; draw < seeds; draw++)
      for (const [name, how] of Object.entries(CASES)) {
        const random = engine.createRandom(100 * ((tune ? 1 : FIRST_SEED) + draw) + n);
        const trial = await trials.run({ ...(await cut(how, random)), withPack: trials.hasPack });
        for (const answers of [0, ANSWERS]) {
          const key = `${name}, ${answers} answers`;
          runs.set(key, [...(runs.get(key) ?? []), mark(engine, trial, answers, random)]);
        }
      }
  }
  await trials.close();
  console.log(
    `Random batches, ${trials.hasPack ? 'with' : 'without'} the pack. The answers are not learned from.`,
  );
  console.table(Object.fromEntries([...runs].map(([name, some]) => [name, summarise(some)])));
}

/** The most documents, by falling confidence, that reach the precision. */
function mostSure(decisions) {
  let [right, most] = [0, 0];
  for (const [i, decision] of decisions.toSorted((a, b) => b.confidence - a.confidence).entries())
    if ((right += isRight(decision)) >= PRECISION * (i + 1)) most = i + 1;
  return most;
}

/** Each class's longer half and its shorter. */
function byLength(documents) {
  const classes = [...new Set(documents.map(({ label }) => label))].map((name) =>
    documents.filter(({ label }) => label === name).sort((a, b) => b.text.length - a.text.length),
  );
  return [0, 1].map((half) =>
    classes.flatMap((own) => own.filter((_, i) => Math.floor((2 * i) / own.length) === half)),
  );
}

export async function measureSplits({ corpora, tune }) {
  const trials = await openTrials();
  const { engine } = trials;
  const table = {};
  for (const corpus of corpora) {
    const part = (name, size) => trials.read(shuffled(corpus, corpus[name], 'split').slice(0, size));
    const train = await part('train', Infinity);
    const [examples, batch] = tune
      ? [0, 1].map((side) => train.filter((_, i) => Number(i % 3 === 0) === side))
      : [train, await part('test', Infinity)];
    const [[longExamples, shortExamples], [longBatch, shortBatch]] = [examples, batch].map((some) =>
      byLength(some.slice(0, SPLIT_SIZE)),
    );
    const splits = {
      whole: [examples, batch],
      'long to short': [longExamples, shortBatch],
      'short to long': [shortExamples, longBatch],
    };
    for (const [name, [examples, batch]] of Object.entries(splits)) {
      const trial = await trials.run({ examples, batch, alone: true });
      const most = mostSure(trial.decisions) / batch.length;
      const cells = [0, ANSWERS].map((answers) => {
        const { share, sure, right, holdsAccuracy } = mark(
          engine,
          trial,
          answers,
          engine.createRandom(FIRST_SEED),
        );
        return [
          `${answers} answers`,
          `${points(share)} / ${points(right / sure)} / ${(share / most).toFixed(2)}${holdsAccuracy ? '' : ' *'}`,
        ];
      });
      table[`${corpus.name}, ${name}`] = { most: points(most), ...Object.fromEntries(cells) };
    }
  }
  await trials.close();
  console.log(
    'Without the pack. Cells are sure / right / share of the most that could be sure; * where the interval missed the accuracy.',
  );
  console.table(table);
}
