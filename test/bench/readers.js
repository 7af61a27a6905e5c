// usage: npm run bench:readers -- [--against OTHER_BUILD] FOLDER...
// Times each reader on the files in these folders, in the process that the app reads them in. A format's first file
// also loads its reader, which is shown apart. docs/benchmarks.md gives the method.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { performance } from 'node:perf_hooks';
import process from 'node:process';
import { parseArgs } from 'node:util';

const ROUNDS = 3;

const { values, positionals } = parseArgs({
  options: { against: { type: 'string' } },
  allowPositionals: true,
});
if (!positionals.length) {
  console.error('usage: npm run bench:readers -- [--against OTHER_BUILD] FOLDER...');
  process.exit(1);
}

const byEnding = new Map();
for (const folder of positionals) {
  for (const name of readdirSync(folder, { recursive: true }).sort()) {
    const [path, ending] = [join(folder, name), extname(name).slice(1).toLowerCase()];
    if (ending && statSync(path).isFile()) byEnding.set(ending, [...(byEnding.get(ending) ?? []), path]);
  }
}

/** Reads the files in a new process: once to load the reader, and then in rounds of which the fastest counts. */
async function measure(root, paths) {
  const child = fork(join(root, 'dist/node/reader-child.js'), {
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  async function readAll(some) {
    const startedAt = performance.now();
    let read = 0;
    for (const path of some) {
      child.send({ name: 'extract', args: [path] });
      const [{ value }] = await once(child, 'message');
      if (value.text) read++;
    }
    return { read, milliseconds: performance.now() - startedAt };
  }
  const first = await readAll(paths.slice(0, 1));
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) rounds.push(await readAll(paths));
  // Only Linux tells another process's peak.
  const peak =
    process.platform === 'linux' &&
    /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))[1];
  child.kill();
  const milliseconds = Math.min(...rounds.map((round) => round.milliseconds));
  return {
    read: rounds[0].read,
    first: first.milliseconds,
    milliseconds,
    peakMiB: peak ? peak / 1024 : undefined,
  };
}

const rounded = (value) => value && Number(value.toPrecision(3));
const table = {};
for (const [ending, paths] of [...byEnding].sort()) {
  const ours = await measure('.', paths);
  const theirs = values.against && (await measure(values.against, paths));
  const megabytes = paths.reduce((sum, path) => sum + statSync(path).size, 0) / 2 ** 20;
  table[ending] = {
    files: paths.length,
    read: ours.read,
    'start and first file, ms': rounded(ours.first),
    'ms a file': rounded(ours.milliseconds / paths.length),
    'MB a second': rounded((1000 * megabytes) / ours.milliseconds),
    'peak MiB': rounded(ours.peakMiB),
    ...(theirs && {
      'other: read': theirs.read,
      'other’s time ÷ ours': rounded(theirs.milliseconds / ours.milliseconds),
    }),
  };
}
console.table(table);
