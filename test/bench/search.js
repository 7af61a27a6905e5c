// usage: npm run bench:search -- QUESTIONS [--pack DATA_FOLDER] [--tune]
// How often search lists a question's paragraph among the first five. docs/benchmarks.md gives the method.
import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import Papa from 'papaparse';
import { openApp } from './app.js';
import { loadEngine } from './speed/load-engine.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { pack: { type: 'string' }, tune: { type: 'boolean' } },
});
const { createRandom } = await loadEngine();
const documents = resolve(positionals[0], 'documents');
const { data: questions } = Papa.parse(readFileSync(join(positionals[0], 'queries.csv'), 'utf8'), {
  header: true,
  skipEmptyLines: true,
});
/** A paragraph's name is a hash, so its questions all fall in one half, at random. */
const isForTuning = ({ file }) => parseInt(file.slice(0, 2), 16) % 2 === 0;

/** Letters struck at random, and random characters from those that the documents use. */
function nonsense() {
  const random = createRandom(values.tune ? 1 : 2);
  const below = (n) => Math.floor(n * random());
  const text = readdirSync(documents).map((name) => readFileSync(join(documents, name), 'utf8'));
  const han = [...new Set(text.join('').match(/\p{sc=Han}/gu))];
  const struck = (keys, length) => Array.from({ length }, () => keys[below(keys.length)]).join('');
  const word = () => struck('abcdefghijklmnopqrstuvwxyz', 5 + below(5));
  return Array.from({ length: 200 }, (_, i) =>
    i % 2 ? struck(han, 3 + below(7)) : Array.from({ length: 1 + below(3) }, word).join(' '),
  );
}

const home = realpathSync(mkdtempSync(join(tmpdir(), 'guilei-bench-')));
const results = {};

async function measure(name) {
  const app = await openApp(home);
  const firstFive = async (search) =>
    (await app.list({ in: 'library', search }, 0, 5)).rows.map((row) => row.name);
  try {
    await app.run('batches.classify', { path: documents });
    await app.idle();
    await firstFive('第一个问题');
    while ((await app.call('library.overview')).unencoded) await setTimeout(500);
    const asked = [];
    for (const question of values.tune ? questions.filter(isForTuning) : questions)
      asked.push({ ...question, isFound: (await firstFive(question.query)).includes(question.file) });
    const halves = {
      'tuned on': isForTuning,
      'held out': (question) => !isForTuning(question),
      all: () => true,
    };
    for (const [half, isIn] of Object.entries(halves).slice(0, values.tune ? 1 : 3)) {
      const share = (isSame) => {
        const those = asked.filter((question) => isIn(question) && (question.language === 'same') === isSame);
        const found = those.filter(({ isFound }) => isFound).length;
        return `${((100 * found) / those.length).toFixed(1)}% (${found}/${those.length})`;
      };
      results[`${name}, ${half}`] = { 'own language': share(true), 'the other': share(false) };
    }
    const answered = [];
    for (const search of nonsense()) if ((await firstFive(search)).length) answered.push(search);
    console.log(`${name}: ${answered.length} of 200 nonsense queries found something`, answered);
  } finally {
    await app.close();
  }
}

try {
  await measure('no pack');
  if (values.pack) {
    symlinkSync(resolve(values.pack, 'pack'), join(home, 'pack'), 'junction');
    await measure('pack');
  }
  console.table(results);
} finally {
  rmSync(home, { recursive: true });
}
