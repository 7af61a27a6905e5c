// usage: npm run bench:suspects -- FOLDER
// Changes 5% of a sorted folder's labels at random, and prints the share of as many top suspects that were changed.
import { cpSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import process from 'node:process';
import fc from 'fast-check';
import { AUTO, openApp } from './app.js';
import { filesIn } from './speed/corpus.js';

for (const seed of [1, 2, 3]) {
  const scratch = mkdtempSync(join(tmpdir(), 'guilei-bench-'));
  const path = join(scratch, 'sorted');
  cpSync(process.argv[2], path, { recursive: true });
  const files = filesIn(path);
  const labels = [...new Set(files.map(({ label }) => label))];
  const count = Math.round(0.05 * files.length);
  const draw = (arbitrary, numRuns) => fc.sample(fc.noBias(arbitrary), { seed, numRuns });
  const [chosen] = draw(fc.shuffledSubarray(files, { minLength: count, maxLength: count }), 1);
  draw(fc.integer({ min: 1, max: labels.length - 1 }), count).forEach((step, i) => {
    const label = labels[(labels.indexOf(chosen[i].label) + step) % labels.length];
    renameSync(chosen[i].path, join(path, label, `changed-${i}.txt`));
  });

  const app = await openApp(join(scratch, 'home'));
  try {
    await app.run('library.add', { path });
    await app.run('models.train', AUTO);
    if (!(await app.call('health.get')).judged?.isComplete) await app.run('health.check');
    let found = 0;
    for (let offset = 0; offset < count; offset += 500) {
      const { rows } = await app.list({ in: 'suspects' }, offset, Math.min(500, count - offset));
      found += rows.filter(({ name }) => name.startsWith('changed-')).length;
    }
    console.log(
      `Seed ${seed}: ${found} of the top ${count} were changed, ${((100 * found) / count).toFixed(1)}%`,
    );
  } finally {
    await app.close();
    rmSync(scratch, { recursive: true });
  }
}
