// Groups in a pile with no labels: how pure they are, and what finding them costs.
import { rmSync } from 'node:fs';
import { performance } from 'node:perf_hooks';
import { loadEngine } from '../speed/load-engine.js';
import { cutLibrary } from './few.js';
import { guilei, mean, newFolder, points } from './run.js';

const GROUPS_PER_CLASS = 3;
const TARGET_SECONDS = 2;
const LARGE_PILE = 50_000;

/** The share of documents that are of their group's commonest class. */
function purityOf(groups, truthOf) {
  const commonest = groups.map(({ documents }) => {
    const sizes = new Map();
    for (const label of documents.map(truthOf)) sizes.set(label, (sizes.get(label) ?? 0) + 1);
    return Math.max(...sizes.values());
  });
  return mean(commonest) / mean(groups, ({ documents }) => documents.length);
}

export function measurePurity({ corpora, tune }) {
  const rows = corpora.map((corpus) => {
    const out = newFolder();
    const { unsorted, truthOf } = cutLibrary(corpus, 0, 1, out, { tune });
    const [{ groups: suited }] = guilei('group', unsorted);
    const classes = new Set(suited.flatMap(({ documents }) => documents.map(truthOf))).size;
    const [{ groups }] = guilei('group', unsorted, '--groups', String(GROUPS_PER_CLASS * classes));
    rmSync(out, { recursive: true });
    return {
      classes,
      purity: points(purityOf(groups, truthOf)),
      'groups by default': suited.length,
      'their purity': points(purityOf(suited, truthOf)),
    };
  });
  console.log(`${GROUPS_PER_CLASS} groups a class.`);
  console.table({
    ...Object.fromEntries(corpora.map(({ name }, i) => [name, rows[i]])),
    mean: { purity: points(mean(rows, ({ purity }) => purity / 100)) },
  });
}

/** Seconds in all, and from the moment that the learning starts, when a pile of up to 3,000 has been read. */
async function timeGrouping({ entrySet, groupDocuments }, workers, entries) {
  const startedAt = performance.now();
  let readAt;
  const report = (phase) => void (phase === 'learning' && (readAt ??= performance.now()));
  await groupDocuments(
    entrySet(workers, entries),
    {},
    { signal: new globalThis.AbortController().signal, report },
  );
  return { all: (performance.now() - startedAt) / 1000, afterReading: (performance.now() - readAt) / 1000 };
}

/** The large pile is the small one over and over, each document read anew. */
export async function measureGroupingCost({ corpora, tune }) {
  const engine = await loadEngine();
  const workers = new engine.DocumentPool(engine.defaultThreads());
  const rounded = (value) => Number(value.toPrecision(3));
  const table = {};
  for (const corpus of corpora) {
    const out = newFolder();
    const { unsorted } = cutLibrary(corpus, 0, 1, out, { tune });
    const { entries } = await workers.list(
      unsorted,
      { needsLabel: false },
      new globalThis.AbortController().signal,
    );
    const small = await timeGrouping(engine, workers, entries);
    const many = Array.from({ length: LARGE_PILE }, (_, i) => entries[i % entries.length]);
    const large = await timeGrouping(engine, workers, many);
    rmSync(out, { recursive: true });
    table[corpus.name] = {
      documents: entries.length,
      'seconds after reading': rounded(small.afterReading),
      'with reading': rounded(small.all),
      [`${LARGE_PILE} with reading`]: rounded(large.all),
      'share of proportional': rounded(large.all / small.all / (LARGE_PILE / entries.length)),
    };
  }
  await workers.close();
  console.log(`The targets are ${TARGET_SECONDS} seconds after reading, and a share of at most 1.`);
  console.table(table);
}
