// usage: npm run bench -- --peers COMMAND [--pack DATA_FOLDER] [--only PART,...] [--runs COUNT] CORPUS...
// Times Guilei beside its peers, and prints the ratios. docs/benchmarks.md gives the method.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import process from 'node:process';
import { parseArgs } from 'node:util';
import { classify, cold, help, knn, memory, train } from './speed/commands.js';
import { corpusAt } from './speed/corpus.js';
import { answer, pack } from './speed/few.js';
import { growth } from './speed/growth.js';
import { retrain } from './speed/retrain.js';
import { createRunner, median } from './speed/runner.js';
import { size } from './speed/size.js';
import { solver } from './speed/solver.js';

/** Each yields rows of the table. Those that enlarge this process come last, as a peer's peak memory may start from it. */
const PARTS = { help, train, classify, cold, memory, size, knn, growth, pack, answer, retrain, solver };

const { values, positionals } = parseArgs({
  options: {
    peers: { type: 'string' },
    pack: { type: 'string' },
    only: { type: 'string', default: Object.keys(PARTS).join() },
    runs: { type: 'string', default: '1' },
  },
  allowPositionals: true,
});
const names = values.only.split(',');
if (!positionals.length || names.some((name) => !(name in PARTS)) || !/^[1-9]\d*$/.test(values.runs)) {
  console.error(
    `usage: npm run bench -- --peers COMMAND [--pack DATA_FOLDER] [--only ${Object.keys(PARTS)}] [--runs COUNT] CORPUS...`,
  );
  process.exit(1);
}

const rounded = (value) => (value === undefined ? '' : Number(value.toPrecision(value < 1000 ? 3 : 4)));

/** One line of the table, from each run's row. The ratio is that of the medians. */
function summarise(rows) {
  const [ours, theirs] = ['ours', 'theirs'].map((side) => median(rows.map((row) => row[side])));
  const { against, target } = rows.find((row) => row.theirs === theirs);
  const ratio = theirs === undefined ? undefined : theirs / ours;
  const isSound = rows.every((row) => row.isSound ?? true);
  return {
    Guilei: rounded(ours),
    against,
    theirs: rounded(theirs),
    ratio: rounded(ratio),
    target: target ?? '',
    met: ratio && target ? (ratio >= target && isSound ? 'yes' : 'NO') : '',
  };
}

const corpora = positionals.map(corpusAt);
const scratch = mkdtempSync(join(tmpdir(), 'guilei-bench-'));
const runners = Array.from({ length: Number(values.runs) }, () =>
  createRunner(values.peers, mkdtempSync(join(scratch, 'run-')), values.pack),
);
const found = {};
try {
  for (const name of Object.keys(PARTS).filter((part) => names.includes(part))) {
    for (const runner of runners) {
      for await (const row of PARTS[name](corpora, runner)) {
        (found[row.what] ??= []).push(row);
        const other = row.theirs === undefined ? '' : `; ${row.against}: ${rounded(row.theirs)}`;
        console.error(`${row.what}: ${rounded(row.ours)}${other}`);
      }
    }
  }
} finally {
  rmSync(scratch, { recursive: true });
  console.table(Object.fromEntries(Object.entries(found).map(([what, rows]) => [what, summarise(rows)])));
}
