// What the pile costs: training with it, as a multiple of classifying it, in whole processes.
import { join } from 'node:path';
import { performance } from 'node:perf_hooks';
import { shuffled, writeLibrary } from './few.js';
import { guilei, newFolder } from './run.js';

const EXAMPLES = 100;
const PILES = [2000, 50_000];
const TARGET = 3;
const RUNS = 3;

function medianSeconds(...args) {
  const times = Array.from({ length: RUNS }, () => {
    const startedAt = performance.now();
    guilei(...args);
    return (performance.now() - startedAt) / 1000;
  });
  return times.sort((a, b) => a - b)[RUNS >> 1];
}

export function measureCost({ corpora }) {
  const rows = {};
  for (const corpus of corpora) {
    const documents = [corpus.train, corpus.test].flatMap((part) => shuffled(corpus, part, 'cost'));
    for (const size of PILES.filter((size) => EXAMPLES + size <= documents.length)) {
      const out = newFolder();
      const pile = documents.slice(EXAMPLES, EXAMPLES + size);
      const { train, unsorted } = writeLibrary(corpus, documents.slice(0, EXAMPLES), pile, out);
      const model = join(out, 'model.guilei');
      const training = medianSeconds('train', train, '--unsorted', unsorted, '--out', model);
      const classifying = medianSeconds('classify', model, unsorted);
      rows[`${corpus.name}, ${size}`] = Object.fromEntries(
        Object.entries({ training, classifying, ratio: training / classifying }).map(([name, value]) => [
          name,
          Number(value.toFixed(2)),
        ]),
      );
    }
  }
  console.log(`Seconds, with ${EXAMPLES} examples and a pile. The ratio should be under ${TARGET}.`);
  console.table(rows);
}
