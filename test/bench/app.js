// The app as the window has it: the built service behind the browser host.
import { spawn } from 'node:child_process';
import { EventEmitter, on, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { performance } from 'node:perf_hooks';
import process from 'node:process';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { URL } from 'node:url';

export const AUTO = { method: 'auto', options: {} };

export async function milliseconds(work) {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

/** `directory` holds a built copy of Guilei. */
export async function openApp(home, { directory = '.', env } = {}) {
  const child = spawn(process.execPath, [`${directory}/dist/node/cli.js`, 'open', '--browser', '--json'], {
    env: { ...process.env, ...env, GUILEI_HOME: home },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const { origin, hash } = new URL(JSON.parse((await once(child.stdout, 'data'))[0]).address);
  const address = (name) => `${origin}/api/${name}?token=${hash.slice(1)}`;
  const jobs = new EventEmitter();
  const [stream] = await once(get(address('events')), 'response');
  createInterface(stream)
    .on(
      'line',
      (line) => line.includes('"type":"job"') && jobs.emit('job', JSON.parse(line.slice('data:'.length)).job),
    )
    .on('error', () => {});

  async function call(name, input) {
    const response = await globalThis.fetch(address(name), {
      method: 'POST',
      body: JSON.stringify({ input }),
    });
    const { value, failure } = await response.json();
    if (failure) throw new Error(`${name}: ${JSON.stringify(failure)}`);
    return value;
  }

  /** Starts a job, and returns when it has ended. */
  async function run(name, input, onReport = () => {}) {
    const reports = on(jobs, 'job');
    const { id } = await call(name, input);
    for await (const [job] of reports) {
      if (job.id !== id) continue;
      if (job.failure) throw new Error(`${name}: ${JSON.stringify(job.failure)}`);
      if (job.state === 'done' || job.state === 'cancelled') return;
      onReport(job);
    }
  }

  /** Waits for all jobs, and for the search index. */
  async function idle() {
    while ((await call('jobs.list')).length || (await call('library.overview')).unindexed)
      await setTimeout(500);
  }

  /** The ids of a process's children, on Linux. */
  const childrenOf = (id) => readFileSync(`/proc/${id}/task/${id}/children`, 'utf8').match(/\d+/g) ?? [];
  const serviceId = () => childrenOf(child.pid)[0];

  /** The processor time that the service's threads have used so far. Undefined except on Linux. */
  function cpuMilliseconds() {
    if (process.platform !== 'linux') return undefined;
    const [user, system] = readFileSync(`/proc/${serviceId()}/stat`, 'utf8')
      .split(') ')
      .at(-1)
      .split(' ')
      .slice(11);
    return 10 * (Number(user) + Number(system));
  }

  const list = (query, offset = 0, limit = 50) => call('documents.list', { query, offset, limit });
  return {
    call,
    run,
    idle,
    list,
    cpuMilliseconds,
    childrenOf,
    serviceId,
    close: () => child.kill() && once(child, 'exit'),
  };
}
