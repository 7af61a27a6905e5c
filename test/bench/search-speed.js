// usage: npm run bench:search-speed -- CORPUS [--pack DATA_FOLDER] [--times 10]
// Times searches in a library of a corpus's train/ and test/, and in one so many times its size.
// docs/benchmarks.md gives the method.
import { mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { milliseconds, openApp } from './app.js';
import { loadEngine } from './speed/load-engine.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { pack: { type: 'string' }, times: { type: 'string', default: '10' } },
});
const { createRandom, DIMENSIONS, ENCODER_NAME, Library } = await loadEngine();
const random = createRandom(1);
const below = (n) => Math.floor(n * random());
const home = realpathSync(mkdtempSync(join(tmpdir(), 'guilei-bench-')));
const TYPED = [
  ...['的', '中国', '我们的', '市场 发展', '北京大学', 'the', '2006', '没有这句话吧', '"经济增长"', 'xqzjvk'],
  ...[
    '2006年5月',
    '2006-05-09',
    '12,000',
    '1.5万',
    '62725',
    'stock market',
    'football coach',
    '五一黄金周 旅游 人数',
  ],
];

/** Those, and stretches of 2 to 25 characters from random documents. Every second one has its halves swapped, as if misremembered. */
async function searchesIn(app) {
  const { total } = await app.list({ in: 'library' });
  const searches = [...TYPED];
  while (searches.length < 200) {
    const [{ id }] = (await app.list({ in: 'library' }, below(total), 1)).rows;
    const text = (await app.call('documents.text', { documentId: id })).text.replace(/\s+/g, '');
    const [at, half] = [below(text.length), 1 + below(12)];
    const halves = [text.slice(at, at + half), text.slice(at + half, at + 2 * half + below(2))];
    if (halves[1]) searches.push((searches.length % 2 ? halves : halves.reverse()).join(''));
  }
  return searches;
}

const results = {};
function record(name, times) {
  const at = (share) => Math.round(times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1]);
  const mean = Math.round(times.reduce((sum, time) => sum + time) / times.length);
  results[name] = { mean, median: at(0.5), '95%': at(0.95), worst: at(1) };
}

/** As the window does, it asks for what is ready, and then for the rest. */
async function measure(name, app, searches) {
  const { documents } = await app.call('library.overview');
  const ask = (search, atOnce) =>
    app.call('documents.list', { query: { in: 'library', search }, offset: 0, limit: 50, atOnce });
  await ask('第一个问题', false);
  const samples = {};
  async function time(what, work) {
    const before = app.cpuMilliseconds();
    (samples[what] ??= []).push(await milliseconds(work));
    if (before !== undefined) (samples[`${what}, CPU`] ??= []).push(app.cpuMilliseconds() - before);
  }
  for (const search of searches) {
    let isPending;
    await time('words', async () => ({ isPending } = await ask(search, true)));
    if (isPending) await time('then meaning', () => ask(search, false));
  }
  for (let n = 0; n < 10; n++)
    await time('like this one', () => app.list({ in: 'library', like: 1 + below(documents) }));
  for (const [what, times] of Object.entries(samples)) record(`${documents}, ${name}: ${what}`, times);
}

function inLibrary(work) {
  const library = new Library(join(home, 'library.guileidb'));
  library.transaction(() => work(library));
  library.close();
}

/** Encoding would take hours. Random vectors take as long to compare, though they find nothing of use. */
function addRandomVectors(library) {
  for (const id of library.ids('SELECT id FROM contents WHERE id NOT IN (SELECT content_id FROM vectors)')) {
    const vector = new Float32Array(DIMENSIONS).map(() => (random() - 0.5) * Math.sqrt(12 / DIMENSIONS));
    library.run('INSERT INTO vectors VALUES (?, ?, ?)', id, ENCODER_NAME, new Uint8Array(vector.buffer));
  }
}

/** Copies each document and its text, as if they were others. */
function multiply(library) {
  const [texts, documents] = ['contents', 'documents'].map((table) =>
    library.number(`SELECT max(id) FROM ${table}`),
  );
  const columns = 'source_id, row, reason, read_by, searched_name, sorted_name, type';
  for (let copy = 1; copy < Number(values.times); copy++)
    library.exec(`
      INSERT INTO contents (id, hash, characters, excerpt, text)
      SELECT id + ${copy * texts}, hash || ${copy}, characters, excerpt, text FROM contents WHERE id <= ${texts};
      INSERT INTO documents (path, content_id, ${columns})
      SELECT '${copy}/' || path, content_id + ${copy * texts}, ${columns} FROM documents WHERE id <= ${documents}`);
}

async function withApp(work) {
  const app = await openApp(home);
  try {
    await app.idle();
    return await work(app);
  } finally {
    await app.close();
  }
}

try {
  const searches = await withApp(async (app) => {
    for (const part of ['train', 'test'])
      await app.run('library.add', { path: resolve(positionals[0], part) });
    await app.idle();
    const searches = await searchesIn(app);
    await measure('no pack', app, searches);
    return searches;
  });
  const name = values.pack ? 'random vectors' : 'no pack';
  if (values.pack) {
    symlinkSync(resolve(values.pack, 'pack'), join(home, 'pack'), 'junction');
    await withApp((app) => measure('while encoding', app, searches));
    inLibrary(addRandomVectors);
    await withApp((app) => measure(name, app, searches));
  }
  if (values.times > 1) {
    inLibrary(multiply);
    if (values.pack) inLibrary(addRandomVectors);
    await withApp((app) => measure(name, app, searches));
  }
} finally {
  rmSync(home, { recursive: true });
  console.table(results);
}
