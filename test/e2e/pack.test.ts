import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { fetchedBytes, hasEncoder, packFolder, TOKENIZER } from '../../electron/pack/manifest';
import { LISTED } from '../support/class-list';
import { folderOf } from '../support/files';
import { openService } from '../support/service';
import { englishFiles, hasRuntime, startHub, withOcr } from '../support/pack';
import { endToEnd, homeIn, launch } from './launch';

if (hasRuntime)
  endToEnd('downloads the language pack only when asked, and can cancel and resume', async () => {
    const hub = await startHub({ [TOKENIZER.name]: Buffer.alloc(TOKENIZER.bytes) });
    hub.stopAt = 20e6;
    for (const [name, value] of Object.entries(hub.env)) vi.stubEnv(name, value);
    onTestFinished(() => vi.unstubAllEnvs());
    const home = homeIn('en');
    const app = await launch(home);

    await app.click('Language pack');
    await app.see('Nothing about your documents is sent.');
    expect(hub.requests).toEqual([]);
    await app.click('Download (251 MB)');
    await app.see('Downloading');
    await expect.poll(() => fetchedBytes(home), { timeout: 60_000 }).toBe(20e6);
    await app.page.locator('.tray').getByRole('button', { name: 'Cancel' }).click();

    hub.stopAt = undefined;
    await app.click('Language pack');
    await app.click('Resume (231 MB left)');
    await app.see('is not the language pack’s own file');
    await app.click('Language pack');
    await app.see('Download (251 MB)');
  });

withOcr(
  'installs the language pack from a folder, and then stops offering it',
  async (real) => {
    const home = homeIn('zh');
    const app = await launch(home);
    await app.click('语言包');
    await app.choose('从文件夹安装', packFolder(real));
    await app.page.getByText('语言包已安装。').waitFor({ timeout: 100_000 });
    expect(hasEncoder(packFolder(home))).toBe(true);
    expect(await app.page.getByRole('button', { name: '语言包' }).count()).toBe(0);
  },
  endToEnd,
);

withOcr(
  'offers the pack to a batch, learns with it unasked, and goes on when it has been deleted',
  async (home) => {
    const [pack, aside] = [packFolder(home), `${packFolder(home)}-aside`];
    renameSync(pack, aside);
    const service = openService(home);
    await service.call('classList.save', { classes: LISTED });
    await service.run('batches.classify', { path: folderOf(englishFiles(3)) });
    await service.close();
    writeFileSync(join(home, 'settings.json'), JSON.stringify({ language: 'en' }));
    const { page, click, see } = await launch(home);
    await page.getByRole('navigation').getByText('Classify').click();
    await see('With the language pack, Guilei also goes by');

    renameSync(aside, pack);
    // The pack is whole already, so nothing is fetched.
    await click('Download (251 MB)');
    await see('A model that also goes by meaning is ready');
    await click('Update now');
    await see('The new model also goes by meaning, and changed');
    await see('Close in meaning to your description of');

    renameSync(pack, aside);
    await page.getByRole('option').nth(3).click();
    await click('Go on without it');
    await see('With the language pack, Guilei also goes by');
  },
  endToEnd,
);
