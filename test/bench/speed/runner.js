import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { performance } from 'node:perf_hooks';
import process from 'node:process';

const REPORT_PEAK = './test/bench/speed/report-peak.js';

/** Of an even number, the upper of the middle two. */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** One whole process, from start to exit. */
function guilei(...args) {
  const startedAt = performance.now();
  const { status, output } = spawnSync(
    process.execPath,
    ['--import', REPORT_PEAK, 'dist/node/cli.js', ...args],
    {
      encoding: 'utf8',
      maxBuffer: 2 ** 30,
      stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    },
  );
  if (status !== 0) throw new Error(`guilei ${args.join(' ')}: ${output[2]}`);
  return { seconds: (performance.now() - startedAt) / 1000, peakMiB: Number(output[3]) / 1024 };
}

/** Runs Guilei and the peers. A result that several parts need is measured once. */
export function createRunner(peersCommand, scratch) {
  const results = new Map();
  const once = (key, measure) => results.get(key) ?? results.set(key, measure()).get(key);
  return {
    scratch,
    guilei,
    train: (source, method = 'auto') =>
      once(`${method} ${source}`, () => {
        const model = join(scratch, `${results.size}.guilei`);
        return { model, ...guilei('train', source, '--out', model, '--method', method) };
      }),
    /** Without a command for the peers, only Guilei's figures are shown. */
    peer: (name, path) =>
      once(`${name} ${path}`, () =>
        peersCommand ? JSON.parse(execFileSync(peersCommand, [name, path], { encoding: 'utf8' })) : {},
      ),
    hasPeers: Boolean(peersCommand),
  };
}
