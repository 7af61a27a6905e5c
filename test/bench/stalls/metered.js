// The app with a meter in its service.
import { readFileSync, writeFileSync } from 'node:fs';
import process from 'node:process';
import { setTimeout } from 'node:timers/promises';
import { URL } from 'node:url';
import { milliseconds, openApp } from '../app.js';

/** `directory` holds a built copy of Guilei. `time` adds a row to `figures`; of several under one name, it keeps the worst. */
export async function openMetered(home, directory, figures) {
  const log = `${home}.stalls`;
  const meter = new URL('meter.js', import.meta.url).href;
  const env = { STALLS: log, NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} --import ${meter}` };
  const app = await openApp(home, { directory, env });

  async function time(what, work) {
    await setTimeout(30);
    writeFileSync(log, '');
    const before = app.cpuMilliseconds();
    let result;
    const taken = await milliseconds(async () => (result = await work()));
    const cpu = app.cpuMilliseconds() - before;
    await setTimeout(30);
    const stalls = readFileSync(log, 'utf8').split('\n').filter(Boolean).map(JSON.parse);
    const longest = (by) => Math.max(0, ...stalls.map((stall) => stall[by]));
    const row = (figures[what] ??= {});
    const found = { ms: taken, CPU: cpu, held: longest('clock'), 'held, CPU': longest('cpu') };
    for (const [name, value] of Object.entries(found))
      row[name] = Math.max(row[name] ?? 0, Math.round(value));
    return result;
  }
  return { ...app, time };
}
