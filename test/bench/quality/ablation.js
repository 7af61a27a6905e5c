// What each mechanism is worth: the score and the sure figures with it off, on small libraries cut from the training parts.
// A mechanism is turned off by setting its constants in learn/tuning.ts to values at which it does nothing.
import { macroF1, shuffled } from './few.js';
import { mean, points } from './run.js';
import { openTrials } from './trial.js';

const SEEDS = 6;
const BATCH = 400;

const IN_TRAINING = {
  'class names': { TERMS: { learnsClassNames: false } },
  'small library’s factors': { SMALL_LIBRARY: { fewSize: 0 } },
  'search of factors': { SMALL_LIBRARY: { factorSteps: [] } },
  'search upwards': { SMALL_LIBRARY: { factorSteps: [0.2] } },
  seeds: { TEACHER: { seeds: 0 } },
  'class weights': { CLASS_WEIGHTS: { sizeBoost: 0, minGain: Infinity } },
  boilerplate: { BOILERPLATE: { minHolders: Infinity } },
  pile: { PILE: { minSize: Infinity } },
  'pile’s fallback': { PILE: { harmZ: Infinity } },
  embedding: { TEACHER: { embeddingWeight: 0 } },
  smoothing: { EMBEDDING: { steps: 0 } },
  'teacher’s size boosts': { TEACHER: { sizeBoosts: { scores: 0, targets: 0 } } },
  'class mix': { TEACHER: { mixNoise: 0 } },
  belonging: { TEACHER: { minBelonging: 1 } },
  'examples’ share': { STUDENT: { examplesShare: 0 } },
  novelty: { NOVELTY: { quantile: 0, affinity: -Infinity, known: 0, knownShare: 0 } },
};
/** These need no model of their own. */
const IN_ASSESSING = {
  outliers: { OUT_OF_DISTRIBUTION: { maxShare: 0 } },
  doubt: { OUT_OF_DISTRIBUTION: { doubt: { perShare: 0, examples: 1 } } },
  'outliers’ slack': { OUT_OF_DISTRIBUTION: { slack: 0 } },
  'outliers by class': { OUT_OF_DISTRIBUTION: { batchWeight: 1e9 } },
  'held-out mistakes': { THRESHOLD: { foretoldMistakes: 1e9 } },
  'thin top': { THRESHOLD: { leastShare: 0 } },
};

const LETTERHEAD =
  '华东联合实业集团有限公司办公室文件\n地址：上海市浦东新区世纪大道一百号 电话：021-58881234\n';

/** Each takes a corpus's documents by class, and gives examples and a batch, which is also the pile. */
const take = (classes, from, count) => classes.flatMap((documents) => documents.slice(from, from + count));
const few = (count) => (classes) => [
  take(classes, 0, count),
  take(classes, count, Infinity)
    .sort((a, b) => (a.order < b.order ? -1 : 1))
    .slice(0, BATCH),
];
const headed = (document) => ({ ...document, head: LETTERHEAD });
const SETTINGS = {
  '3 a class': few(3),
  '10 a class': few(10),
  'other topics': (classes) => [take(classes.slice(0, 4), 0, 20), take(classes.slice(0, 8), 20, 30)],
  'class mix': (classes) => [
    [60, 20, 8, 4, 4].flatMap((size, k) => classes[k].slice(0, size)),
    [10, 10, 20, 40, 60].flatMap((size, k) => classes[k].slice([60, 20, 8, 4, 4][k]).slice(0, size)),
  ],
  letterhead: ([first, ...others]) => [
    [...first.slice(0, 20).map(headed), ...take(others.slice(0, 3), 0, 20)],
    take([first, ...others.slice(0, 3)], 20, 40).map(headed),
  ],
};

/** Runs the work with some constants changed. */
async function withTuning(tuning, changes, work) {
  const groups = Object.keys(changes).map((name) => [tuning[name], changes[name], { ...tuning[name] }]);
  for (const [group, changed] of groups) Object.assign(group, changed);
  try {
    return await work();
  } finally {
    for (const [group, , usual] of groups) Object.assign(group, usual);
  }
}

/** Trains on the examples and the pile, and gives the function that assesses the batch. */
async function learn({ engine, run }, examples, batch) {
  const { classifier, decisions } = await run({ examples, batch });
  const score = macroF1(decisions.filter(({ truth }) => classifier.model.classes.includes(truth)));
  const pairs = decisions.map((decision) => [decision, decision]);
  return () => {
    const { results } = engine.markSure(pairs, new engine.Classifier(classifier.model), {});
    const sure = results.filter(([, { status }]) => status === 'sure');
    return {
      score,
      size: batch.length,
      sure: sure.length,
      right: sure.filter(([{ label, truth }]) => label === truth).length,
    };
  };
}

function summarise(results, usual) {
  const total = (some, name) => some.reduce((sum, result) => sum + result[name], 0);
  const gains = results.map(({ score }, i) => score - usual[i].score);
  const error = Math.sqrt(mean(gains, (gain) => (gain - mean(gains)) ** 2) / gains.length);
  const cells = Object.keys(SETTINGS).map((setting) => {
    const some = results.filter((result) => result.setting === setting);
    const rates = [
      mean(some, ({ score }) => score),
      total(some, 'sure') / total(some, 'size'),
      total(some, 'right') / total(some, 'sure'),
    ];
    return [setting, rates.map(points).join(' / ')];
  });
  return {
    'macro-F1 off': `${(100 * mean(gains)).toFixed(2)} ± ${(100 * error).toFixed(2)}`,
    ...Object.fromEntries(cells),
  };
}

export async function ablate(corpora, { without, seeds = SEEDS }) {
  const trials = await openTrials();
  const { engine } = trials;
  const mechanisms = Object.entries({ ...IN_TRAINING, ...IN_ASSESSING }).filter(
    ([name]) => without?.includes(name) ?? true,
  );
  const results = new Map([['nothing', []], ...mechanisms.map(([name]) => [name, []])]);
  for (const corpus of corpora) {
    for (let seed = 1; seed <= seeds; seed++) {
      const documents = shuffled(corpus, corpus.train, `ablation ${seed}`);
      const names = [...new Set(documents.map(({ label }) => label))];
      const classes = names.map((name) => documents.filter(({ label }) => label === name));
      for (const [setting, cut] of Object.entries(SETTINGS)) {
        const [examples, batch] = await Promise.all(
          cut(classes).map(async (some) =>
            (await trials.read(some)).map(({ label, text, head = '' }) => ({ label, text: head + text })),
          ),
        );
        const trial = () => learn(trials, examples, batch);
        const assess = await trial();
        results.get('nothing').push({ setting, ...assess() });
        for (const [name, changes] of mechanisms) {
          const result = await withTuning(engine.tuning, changes, async () =>
            (name in IN_TRAINING ? await trial() : assess)(),
          );
          results.get(name).push({ setting, ...result });
        }
      }
    }
  }
  await trials.close();
  console.log(
    `Without each mechanism, over ${seeds} seeds. Cells are macro-F1 / sure / of those right, in %.`,
  );
  console.table(
    Object.fromEntries([...results].map(([name, some]) => [name, summarise(some, results.get('nothing'))])),
  );
}
