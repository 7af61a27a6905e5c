import { expect, onTestFinished, vi } from 'vitest';
import { fetchedBytes, hasPack, packFolder, TOKENIZER } from '../../electron/pack/manifest';
import { hasRuntime, startHub, withPack } from '../support/pack';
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
    await app.click('Download (220 MB)');
    await app.see('Downloading');
    await expect.poll(() => fetchedBytes(home), { timeout: 60_000 }).toBe(20e6);
    await app.page.locator('.tray').getByRole('button', { name: 'Cancel' }).click();

    hub.stopAt = undefined;
    await app.click('Language pack');
    await app.click('Resume (200 MB left)');
    await app.see('is not the language pack’s own file');
    await app.click('Language pack');
    await app.see('Download (220 MB)');
  });

withPack(
  'installs the language pack from a folder, and then stops offering it',
  async (real) => {
    const home = homeIn('zh');
    const app = await launch(home);
    await app.click('语言包');
    await app.choose('从文件夹安装', packFolder(real));
    await app.page.getByText('语言包已安装。').waitFor({ timeout: 100_000 });
    expect(hasPack(home)).toBe(true);
    expect(await app.page.getByRole('button', { name: '语言包' }).count()).toBe(0);
  },
  endToEnd,
);
