// What the parts of the quality benchmark share: the built command, a scratch folder and a few sums.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import process from 'node:process';

const scratch = mkdtempSync(join(tmpdir(), 'guilei-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

let packIsThere;

export const newFolder = () => mkdtempSync(join(scratch, 'f'));

/** The lines that the command prints with --json. */
export function guilei(...args) {
  const options = { encoding: 'utf8', maxBuffer: 2 ** 30, stdio: ['ignore', 'pipe', 'ignore'] };
  return execFileSync(process.execPath, ['dist/node/cli.js', ...args, '--json'], options)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** Whether the data folder, which GUILEI_HOME may name, has the language pack. */
export function hasPack() {
  const [table, model] = ['two.csv', 'two.guilei'].map((name) => join(scratch, name));
  writeFileSync(table, 'label,text\nfruit,apples and pears\ntool,hammers and saws\n');
  return (packIsThere ??= !guilei('train', table, '--out', model)[0].wantsPack);
}

export const mean = (items, valueOf = (item) => item) =>
  items.reduce((sum, item) => sum + Number(valueOf(item)), 0) / items.length;

export const points = (rate) => (Number.isNaN(rate) ? null : Number((100 * rate).toFixed(1)));
