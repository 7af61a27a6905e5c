// usage: npm run bench -- --peers COMMAND [--only PART,...] CORPUS...
// Times Guilei beside its peers in one run, and prints the ratios. docs/benchmarks.md gives the method.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import process from 'node:process';
import { parseArgs } from 'node:util';
import { classify, help, knn, memory, train } from './speed/commands.js';
import { corpusAt } from './speed/corpus.js';
import { growth } from './speed/growth.js';
import { retrain } from './speed/retrain.js';
import { createRunner } from './speed/runner.js';
import { solver } from './speed/solver.js';

/** Each yields rows of the table. Those that enlarge this process come last, as a peer's peak memory may start from it. */
const PARTS = { help, train, classify, memory, knn, growth, retrain, solver };

const { values, positionals } = parseArgs({
  options: { peers: { type: 'string' }, only: { type: 'string', default: Object.keys(PARTS).join() } },
  allowPositionals: true,
});
const names = values.only.split(',');
if (!positionals.length || names.some((name) => !(name in PARTS))) {
  console.error(`usage: npm run bench -- --peers COMMAND [--only ${Object.keys(PARTS)}] CORPUS...`);
  process.exit(1);
}

const rounded = (value) => (value === undefined ? '' : Number(value.toPrecision(value < 1000 ? 3 : 4)));
const corpora = positionals.map(corpusAt);
const scratch = mkdtempSync(join(tmpdir(), 'guilei-bench-'));
const runner = createRunner(values.peers, scratch);
const table = {};
try {
  for (const name of Object.keys(PARTS).filter((part) => names.includes(part))) {
    for await (const { what, ours, against, theirs, target, isSound = true } of PARTS[name](
      corpora,
      runner,
    )) {
      const ratio = theirs === undefined ? undefined : theirs / ours;
      const met = ratio && target ? (ratio >= target && isSound ? 'yes' : 'NO') : '';
      table[what] = {
        Guilei: rounded(ours),
        against,
        theirs: rounded(theirs),
        ratio: rounded(ratio),
        target: target ?? '',
        met,
      };
      console.error(`${what}: ${rounded(ours)}`);
    }
  }
} finally {
  rmSync(scratch, { recursive: true });
  console.table(table);
}
