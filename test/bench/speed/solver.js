// The SVM solver alone, on one thread, on the default recipe's matrix.
/* global AbortController */
import { closeSync, openSync, rmSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { performance } from 'node:perf_hooks';
import { largeAmong } from './corpus.js';
import { loadEngine } from './load-engine.js';

/** The problem and the tolerance that the peer is given. */
const OPTIONS = { loss: 'squared-hinge', cost: 1, balanced: false, biasFeature: 1, tolerance: 0.1 };
/** Its objective stands for the minimum. */
const TIGHT_TOLERANCE = 0.005;
/** Speed counts only this near the minimum. */
const MAX_EXCESS = 0.001;

async function problemOf(engine, source) {
  const { terms, weighting } = engine.makeRecipe('auto');
  const text = new engine.DocumentPool(engine.defaultThreads());
  const progress = { signal: new AbortController().signal, report() {} };
  try {
    const { entries } = await text.list(source, { needsLabel: true }, progress.signal);
    const { chunks, labels } = await engine.countAll([engine.entrySet(text, entries)], [terms], progress);
    const { classes, numbers } = engine.numberLabels(labels);
    const corpus = engine.buildCorpus(chunks[0], numbers, classes.length, weighting);
    const examples = { ...corpus, rows: engine.range(corpus.labels.length) };
    return { examples, matrix: engine.fitFeaturiser(corpus, examples, weighting).transform(examples.rows) };
  } finally {
    await text.close();
  }
}

/** The primal, summed over the classes. */
function objectiveOf(engine, { matrix, examples }, planes) {
  const score = engine.createLinearScorer(planes);
  let sum = 0;
  for (const values of [planes.weights, planes.biases]) for (const value of values) sum += value ** 2 / 2;
  for (const row of examples.rows) {
    score(engine.rowOf(matrix, row)).forEach((f, k) => {
      sum += OPTIONS.cost * Math.max(0, 1 - (k === examples.labels[row] ? f : -f)) ** 2;
    });
  }
  return sum;
}

function writeLibsvm(engine, { matrix, examples }, path) {
  const file = openSync(path, 'w');
  const dense = new Float32Array(matrix.columns);
  for (const row of examples.rows) {
    const { indices, values } = engine.rowOf(matrix, row);
    indices.forEach((column, i) => (dense[column] = values[i]));
    // Whole numbers are far quicker to write, and nine places keep all that a float holds.
    const cells = Array.from(
      indices.toSorted(),
      (column) => `${column + 1}:${Math.round(1e9 * dense[column])}e-9`,
    );
    writeSync(file, `${examples.labels[row]} ${cells.join(' ')}\n`);
  }
  closeSync(file);
}

export async function* solver(corpora, runner) {
  for (const { name, train } of largeAmong(corpora)) {
    const engine = await loadEngine();
    const problem = await problemOf(engine, train);
    const solve = (tolerance) =>
      engine.trainSvm(problem.matrix, problem.examples, { ...OPTIONS, tolerance }, 0);
    const startedAt = performance.now();
    const planes = solve(OPTIONS.tolerance);
    const ours = (performance.now() - startedAt) / 1000;
    const excess =
      objectiveOf(engine, problem, planes) / objectiveOf(engine, problem, solve(TIGHT_TOLERANCE)) - 1;

    const path = join(runner.scratch, `${name}.svm`);
    if (runner.hasPeers) writeLibsvm(engine, problem, path);
    const theirs = runner.peer('liblinear', path).fitSeconds;
    rmSync(path, { force: true });
    yield {
      what: `solver ${name}, s`,
      ours,
      against: 'liblinear',
      theirs,
      target: 3,
      isSound: excess < MAX_EXCESS,
    };
    yield { what: `solver ${name}, % above the minimum`, ours: 100 * excess, against: '' };
  }
}
