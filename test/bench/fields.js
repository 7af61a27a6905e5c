// usage: node test/bench/fields.js [INVOICES], after a build
// Times fields in the worst case, a library in which every document is an invoice. Each is a row of one table.
import console from 'node:console';
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import process from 'node:process';
import { setTimeout } from 'node:timers/promises';
import { milliseconds, openApp } from './app.js';

const size = Number(process.argv[2] ?? 58_000);
const invoice = (n) => `电子发票（普通发票）
发票号码：2411200000${String(n).padStart(10, '0')}
开票日期：${2015 + (n % 10)}年${1 + (n % 12)}月${1 + (n % 28)}日
购买方名称：青禾文化传播有限公司
销售方名称：第${n % 997}商贸有限公司
价税合计（小写）¥${(n * 7919) % 100_000}.50`;

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'guilei-bench-')));
const path = join(scratch, 'invoices.csv');
writeFileSync(
  path,
  `text,label\n${Array.from({ length: size }, (_, n) => `"${invoice(n)}",${'ab'[n % 2]}\n`).join('')}`,
);
const app = await openApp(join(scratch, 'home'));

async function time(what, work) {
  const before = app.cpuMilliseconds();
  const taken = await milliseconds(work);
  console.log(`${what}: ${Math.round(taken)} ms, ${app.cpuMilliseconds() - before} ms of CPU`);
}

try {
  const all = { in: 'library' };
  await time('add', () =>
    app.run('library.add', { path, choice: { textColumns: ['text'], labelColumn: 'label' } }),
  );
  await time('index, and find the fields', async () => {
    await app.idle();
    while ((await app.call('fields.totals', { query: { ...all, type: 'none' } })).isPartial)
      await setTimeout(500);
  });
  const views = [
    { date: '2024-02' },
    { party: '第7商贸' },
    { least: 5e6 },
    { sort: 'date' },
    { sort: 'amount' },
    { sort: 'parties' },
    {},
  ];
  for (const view of views) await time(`list ${JSON.stringify(view)}`, () => app.list({ ...all, ...view }));
  await time('add up all', () => app.call('fields.totals', { query: all }));
  await time('offer dates and parties', () => app.call('fields.facets', { query: all }));
} finally {
  await app.close();
  rmSync(scratch, { recursive: true });
}
