// What the parts of the quality benchmark share: the built command, a scratch folder and a few sums.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import process from 'node:process';

const scratch = mkdtempSync(join(tmpdir(), 'guilei-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

export const newFolder = () => mkdtempSync(join(scratch, 'f'));

/** The lines that the command prints with --json. */
export function guilei(...args) {
  const options = { encoding: 'utf8', maxBuffer: 2 ** 30, stdio: ['ignore', 'pipe', 'ignore'] };
  return execFileSync(process.execPath, ['dist/node/cli.js', ...args, '--json'], options)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

export const mean = (items, valueOf = (item) => item) =>
  items.reduce((sum, item) => sum + Number(valueOf(item)), 0) / items.length;

export const points = (rate) => (Number.isNaN(rate) ? null : Number((100 * rate).toFixed(1)));
