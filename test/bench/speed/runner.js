import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { performance } from 'node:perf_hooks';
import process from 'node:process';

const REPORT_PEAK = './test/bench/speed/report-peak.js';

/** Of an even number, the upper of the middle two. */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** One whole process, from start to exit. */
function timed(args, env = process.env) {
  const startedAt = performance.now();
  const { status, output } = spawnSync(
    process.execPath,
    ['--import', REPORT_PEAK, 'dist/node/cli.js', ...args],
    {
      env,
      encoding: 'utf8',
      maxBuffer: 2 ** 30,
      stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    },
  );
  if (status !== 0) throw new Error(`guilei ${args.join(' ')}: ${output[2]}`);
  return { seconds: (performance.now() - startedAt) / 1000, peakMiB: Number(output[3]) / 1024 };
}

const guilei = (...args) => timed(args);

/** Runs Guilei and the peers. A result that several parts need is measured once. */
export function createRunner(peersCommand, scratch, packHome) {
  const results = new Map();
  const once = (key, measure) => results.get(key) ?? results.set(key, measure()).get(key);
  return {
    scratch,
    packHome,
    guilei,
    guileiIn:
      (home) =>
      (...args) =>
        timed(args, { ...process.env, GUILEI_HOME: home }),
    train: (source, method = 'auto') =>
      once(`${method} ${source}`, () => {
        const model = join(scratch, `${results.size}.guilei`);
        return { model, ...guilei('train', source, '--out', model, '--method', method) };
      }),
    /** Without a command for the peers, only Guilei's figures are shown. */
    peer: (...args) =>
      once(args.join(' '), () =>
        peersCommand ? JSON.parse(execFileSync(peersCommand, args, { encoding: 'utf8' })) : {},
      ),
    hasPeers: Boolean(peersCommand),
  };
}
