// usage: npm run bench:quality -- CORPUS...
// A corpus is a folder holding train/ and test/, or train.csv and test.csv. Prints accuracy, what "sure" is worth and
// the calibration error; for folders of ten classes, also how often documents of two unseen classes are unsure.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import process from 'node:process';
import Papa from 'papaparse';

const BINS = 10;
const scratch = mkdtempSync(join(tmpdir(), 'guilei-bench-'));
const model = join(scratch, 'model.guilei');

function guilei(...args) {
  const options = { encoding: 'utf8', maxBuffer: 2 ** 30, stdio: ['ignore', 'pipe', 'ignore'] };
  const lines = execFileSync(process.execPath, ['dist/node/cli.js', ...args, '--json'], options)
    .trim()
    .split('\n');
  return lines.map((line) => JSON.parse(line));
}

const mean = (items, valueOf) => items.reduce((sum, item) => sum + Number(valueOf(item)), 0) / items.length;
const points = (rate) => (Number.isNaN(rate) ? null : Number((100 * rate).toFixed(1)));
const isRight = (row) => row.true === row.predicted;

/** Expected calibration error: the gap between confidence and accuracy, averaged over bins of equal width. */
function calibrationError(rows) {
  const gaps = new Array(BINS).fill(0);
  for (const row of rows)
    gaps[Math.min(BINS - 1, Math.floor(row.confidence * BINS))] += row.confidence - isRight(row);
  return gaps.reduce((sum, gap) => sum + Math.abs(gap), 0) / rows.length;
}

/** Leaves out each pair of neighbouring classes in turn. */
function unseenUnsure(train, test) {
  const classes = existsSync(train) && !train.endsWith('.csv') ? readdirSync(train).sort() : [];
  if (classes.length !== 10) return NaN;
  const pairs = [0, 2, 4, 6, 8].map((first) => classes.slice(first, first + 2));
  return mean(pairs, (unseen) => {
    const source = mkdtempSync(join(scratch, 'eight-'));
    for (const name of classes)
      if (!unseen.includes(name)) symlinkSync(join(train, name), join(source, name), 'junction');
    guilei('train', source, '--out', model);
    return mean(
      guilei('classify', model, ...unseen.map((name) => join(test, name))),
      ({ status }) => status === 'unsure',
    );
  });
}

function measure(corpus) {
  const [train, test] = ['train', 'test'].map((part) =>
    resolve(corpus, existsSync(join(corpus, part)) ? part : `${part}.csv`),
  );
  const out = join(scratch, 'results.csv');
  guilei('train', train, '--out', model);
  const [{ macroF1, accuracy }] = guilei('evaluate', model, test, '--out', out);
  const rows = Papa.parse(readFileSync(out, 'utf8'), { header: true, skipEmptyLines: true }).data.filter(
    (row) => row.predicted,
  );
  const sure = rows.filter((row) => row.status === 'sure');
  return {
    'macro-F1': points(macroF1),
    accuracy: points(accuracy),
    sure: sure.length,
    'sure share': points(sure.length / rows.length),
    'sure right': points(mean(sure, isRight)),
    ECE: Number(calibrationError(rows).toFixed(3)),
    'unseen unsure': points(unseenUnsure(train, test)),
  };
}

try {
  console.table(
    Object.fromEntries(process.argv.slice(2).map((corpus) => [basename(corpus), measure(corpus)])),
  );
} finally {
  rmSync(scratch, { recursive: true });
}
