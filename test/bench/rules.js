// usage: node test/bench/rules.js FOLDER
// What rules cost in a batch of that folder's files: the service's processor time for each call, and the longest that
// another call had to wait meanwhile.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import process from 'node:process';
import { milliseconds, openApp } from './app.js';

const home = mkdtempSync(join(tmpdir(), 'guilei-bench-'));
const app = await openApp(home);

async function time(what, name, input) {
  const before = app.cpuMilliseconds();
  let [isDone, longest] = [false, 0];
  const work = milliseconds(() => app.call(name, input)).finally(() => (isDone = true));
  while (!isDone) longest = Math.max(longest, await milliseconds(() => app.call('jobs.list')));
  const figures = [await work, app.cpuMilliseconds() - before, longest].map(Math.round);
  process.stdout.write(`${what}: ${figures[0]} ms, CPU ${figures[1]} ms, longest wait ${figures[2]} ms\n`);
}

try {
  await app.run('batches.classify', { path: realpathSync(process.argv[2]) });
  await app.idle();
  process.stdout.write(`${(await app.call('library.overview')).documents} documents\n`);
  const tried = {
    'a rare word': ['text', '北京大学'],
    'the commonest word': ['text', '的'],
    'a name': ['name', '10'],
  };
  for (const [what, [field, value]] of Object.entries(tried))
    await time(`preview of ${what}`, 'rules.preview', { label: 'A', rules: [{ field, value }] });
  await app.call('classes.create', { name: 'A' });
  await time('counts with no rules', 'library.overview');
  await time('adding a rule that matches every file', 'rules.add', {
    name: 'A',
    rules: [{ field: 'kind', value: '.txt' }],
  });
  await time('counts with that rule', 'library.overview');
} finally {
  await app.close();
  rmSync(home, { recursive: true, force: true });
}
