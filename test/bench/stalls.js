// usage: npm run bench:stalls -- CORPUS TABLE.csv CLASSES.csv [--against DIRECTORY] [--pack DATA_FOLDER] [--only PARTS]
// What keeps a person waiting in the app, on Linux. docs/benchmarks.md gives the method.
import console from 'node:console';
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { filing } from './stalls/filing.js';
import { openMetered } from './stalls/metered.js';
import { rows } from './stalls/rows.js';
import { start } from './stalls/start.js';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    against: { type: 'string', multiple: true, default: [] },
    pack: { type: 'string' },
    only: { type: 'string', default: 'start,filing,rows' },
    files: { type: 'string', default: '2000' },
    rows: { type: 'string', default: '128000' },
  },
});
const [corpus, table, classes] = positionals;
const inputs = {
  corpus,
  table,
  classes,
  pack: values.pack,
  size: Number(values.rows),
  files: Number(values.files),
};
const ending = [];

for (const name of values.only.split(',')) {
  // Older versions lack the calls of the other parts.
  for (const directory of name === 'filing' ? ['.', ...values.against] : ['.']) {
    const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'guilei-bench-')));
    const [home, figures] = [join(scratch, 'home'), {}];
    mkdirSync(home);
    const app = await openMetered(home, directory, figures);
    let lastLook;
    try {
      lastLook = await { filing, rows, start }[name](app, { ...inputs, scratch, home });
    } finally {
      const close = () => app.close().then(() => rmSync(scratch, { recursive: true }));
      // An app that has only to lie idle does so while the other parts run.
      if (lastLook) ending.push(lastLook().finally(close));
      else await close();
      console.log(`${name}, in ${directory}`);
      console.table(figures);
    }
  }
}
await Promise.all(ending);
