import { readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { OCR_ALPHABET, OCR_DETECTOR, OCR_FILES, packFolder } from '../../../electron/pack/manifest';
import { readScans } from '../../../electron/service/workers/scan-task';
import { fileOf, folderOf } from '../../support/files';
import { withOcr } from '../../support/pack';
import { laidOut, landscape } from '../../support/pictures';
import { openService } from '../../support/service';

const fixture = (name) => readFileSync(`test/fixtures/${name}.jpg`);

async function linesOf(home, bytes) {
  const { text, reason } = (await readScans(fileOf('picture', bytes), packFolder(home))).content;
  return reason ?? text.split('\n');
}

const NOTICES = [
  '本周两项通知',
  ...['各部门请于本月底以前', '完成年度档案整理工作', '并将目录报送到办公室'],
  ...['食堂从下月起调整时间', '早餐提前半个小时开始', '晚餐需要在手机上预订'],
  ...['品名 单位 地点', '安全帽 顶 东库', '手套 双 西库'],
];
const UPRIGHT = ['本會謹訂於下月', '舉行會員大會並', '審議來年總預算'];

for (const degrees of [0, 90, 200])
  withOcr(`reads two columns and a ruled table in order, turned by ${degrees} degrees`, async (home) => {
    expect(await linesOf(home, laidOut(fixture('scan-columns'), [560, 560], [[280, 280]], degrees))).toEqual(
      NOTICES,
    );
  });

withOcr('reads upright traditional writing from right to left', async (home) => {
  expect(await linesOf(home, fixture('scan-upright'))).toEqual(UPRIGHT);
});

withOcr('reads each line of a long screenshot once, wherever it is cut into pieces', async (home) => {
  const places = Array.from({ length: 24 }, (_, i) => [300, 50 + 101 * i]);
  expect(await linesOf(home, laidOut(fixture('scan'), [600, 2450], places))).toEqual(
    Array(24).fill('年度档案工作通知'),
  );
});

withOcr('calls a photograph a picture', async (home) =>
  expect(await linesOf(home, landscape())).toBe('picture'),
);

/** A data folder whose pack gets its OCR later. */
function withLateOcr(real) {
  const home = folderOf({ 'pack/': '' });
  const install = () =>
    OCR_FILES.forEach(({ name }) => symlinkSync(join(packFolder(real), name), join(packFolder(home), name)));
  return [home, install];
}

withOcr('offers again the scans that were read without it, and keeps their labels', async (real) => {
  const [home, install] = withLateOcr(real);
  const app = openService(home);
  await app.run('library.add', {
    path: folderOf({ '通知/a.jpg': fixture('scan-upright'), '合同/b.txt': '合同' }),
  });
  await app.readScans();
  const scan = async () => (await app.list({ in: 'library' })).find(({ name }) => name === 'a.jpg');
  expect((await scan()).excerpt).not.toBe(UPRIGHT.join(' '));
  expect(await app.call('library.outdated')).toBe(0);

  install();
  expect(await app.call('library.outdated')).toBe(1);
  await app.call('library.readAgain');
  await app.readScans();
  expect(await scan()).toMatchObject({ label: '通知', excerpt: UPRIGHT.join(' ') });
  expect(await app.call('library.outdated')).toBe(0);
});

withOcr('blames a damaged pack, and not the scan', async (real) => {
  const [home, install] = withLateOcr(real);
  install();
  rmSync(join(packFolder(home), OCR_DETECTOR.name));
  writeFileSync(join(packFolder(home), OCR_DETECTOR.name), Buffer.alloc(OCR_DETECTOR.bytes));
  const app = openService(home);
  await app.run('library.add', { path: folderOf({ '通知/a.jpg': fixture('scan') }) });
  await app.call('scans.pause', { isPaused: false });
  await app.until(async () => (await app.call('scans.state')).failure);
  expect(await app.call('scans.state')).toMatchObject({ waiting: 1, failure: { code: 'pack-damaged' } });

  // With a file gone, the pack has no OCR, and Tesseract reads.
  rmSync(join(packFolder(home), OCR_ALPHABET.name));
  await app.readScans();
  expect(await app.list({ in: 'library' })).toMatchObject([{ excerpt: '年度档案工作通知' }]);
});
