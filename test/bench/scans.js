// usage: npm run bench:scans -- --home DATA_FOLDER [FOLDER...]
// Compares the two OCRs, in the process that the app reads scans in: on an A4 page that is drawn here, which needs a
// Chinese font, and on the files of each folder. DATA_FOLDER has the language pack. A folder's expected.json, if it has
// one, gives the phrases to be found, as { "name.jpg": { "withOcr": ["phrase"] } }. docs/benchmarks.md gives the method.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { performance } from 'node:perf_hooks';
import process from 'node:process';
import { parseArgs } from 'node:util';
import { Transformer } from '@napi-rs/image';

const [LINES, LINE_LETTERS, A4_ROUNDS] = [32, 38, 3];
const TICKS_A_SECOND = 100;

const { values, positionals } = parseArgs({ options: { home: { type: 'string' } }, allowPositionals: true });
if (!values.home) {
  console.error('usage: npm run bench:scans -- --home DATA_FOLDER [FOLDER...]');
  process.exit(1);
}

/** A full page of 12-point type at 300 dots an inch. Each line is a phrase to be found. */
function drawPage(folder) {
  const { sorted } = JSON.parse(readFileSync('electron/service/library/sample/zh.json', 'utf8'));
  const prose = Object.values(sorted)
    .flatMap(Object.values)
    .join('')
    .replace(/[\s<>&]/g, '');
  const lines = Array.from({ length: LINES }, (_, i) =>
    prose.slice(i * LINE_LETTERS, (i + 1) * LINE_LETTERS),
  );
  const drawn = lines.map((line, i) => `<text x="300" y="${400 + 88 * i}">${line}</text>`).join('');
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="2480" height="3508" font-size="50"
    font-family="Noto Serif CJK SC, SimSun, Songti SC">${drawn}</svg>`;
  const path = join(folder, 'a4.jpg');
  writeFileSync(path, Transformer.fromSvg(svg, 'white').jpegSync(80));
  return Array.from({ length: A4_ROUNDS }, () => ({ path, phrases: lines }));
}

function filesIn(folder) {
  const list = join(folder, 'expected.json');
  const expected = existsSync(list) && JSON.parse(readFileSync(list, 'utf8'));
  const names = expected
    ? Object.keys(expected).filter((name) => expected[name].withOcr)
    : readdirSync(folder);
  return names.map((name) => ({ path: join(folder, name), phrases: expected[name]?.withOcr ?? [] }));
}

const plain = (text) => text.normalize('NFKC').replace(/\s/g, '');
const rounded = (value) => value && Number(value.toPrecision(3));

/** Reads the files in a new process. Its start and the loading of the OCR are counted. */
async function measure(files, pack) {
  const startedAt = performance.now();
  const child = fork('dist/node/reader-child.js', {
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  let [found, pictures] = [0, 0];
  for (const { path, phrases } of files) {
    let step;
    do {
      child.send({ name: 'readScans', args: [path, pack, step?.pages] });
      const [reply] = await once(child, 'message');
      if (!(step = reply.value)) throw new Error(JSON.stringify(reply));
    } while (!step.isDone);
    found += phrases.filter((phrase) => plain(step.content.text ?? '').includes(plain(phrase))).length;
    if (step.content.reason === 'picture') pictures++;
  }
  const seconds = (performance.now() - startedAt) / 1000;
  // Only Linux tells another process's time and peak.
  const told = (name) =>
    process.platform === 'linux' ? readFileSync(`/proc/${child.pid}/${name}`, 'utf8') : '';
  const [user, system] = told('stat').split(' ').slice(13).map(Number);
  const peak = /VmHWM:\s*(\d+)/.exec(told('status'))?.[1];
  child.kill();
  return {
    files: files.length,
    phrases: `${found} of ${files.flatMap(({ phrases }) => phrases).length}`,
    pictures,
    's a file': rounded(seconds / files.length),
    'CPU s a file': rounded((user + system) / TICKS_A_SECOND / files.length),
    'peak MiB': rounded(peak / 1024),
  };
}

const folder = mkdtempSync(join(tmpdir(), 'guilei-bench-'));
const table = {};
try {
  for (const [name, files] of [
    ['A4', drawPage(folder)],
    ...positionals.map((path) => [basename(path), filesIn(path)]),
  ]) {
    table[`${name}, pack`] = await measure(files, join(values.home, 'pack'));
    table[`${name}, Tesseract`] = await measure(files, undefined);
  }
} finally {
  rmSync(folder, { recursive: true });
}
console.table(table);
