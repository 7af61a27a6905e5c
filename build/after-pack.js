// electron-builder calls this with the unpacked app, before it signs that and makes installers of it.
import { execFile } from 'node:child_process';
import { copyFileSync, existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import process from 'node:process';
import { URL } from 'node:url';
import { promisify } from 'node:util';
import { addCppRuntime } from './cpp-runtime.js';

/** A copy of the Apache licence that names no holder. */
const APACHE = createRequire(import.meta.url).resolve('tesseract.js/LICENSE.md');

const say = (line) => void process.stderr.write(`${line}\n`);

/** Installs the whole pack in `home`, by the app's own command. That also shows that its ONNX Runtime loads. */
async function installPack(dist, home, from) {
  const { stdout, stderr } = await promisify(execFile)(
    process.execPath,
    [join(dist, 'node/cli.js'), 'pack', '--json', ...(from ? ['--from', from] : [])],
    { env: { ...process.env, GUILEI_HOME: home } },
  ).catch((error) => error);
  const installed = stdout && JSON.parse(stdout);
  if (installed.ocr) return installed.path;
  throw new Error(
    `${stderr}No package was made. Set GUILEI_PACK to a folder with the language pack’s files, or to “none” to leave it out.`,
  );
}

async function addLanguagePack(dist, downloads) {
  const from = process.env.GUILEI_PACK;
  if (!existsSync(join(dist, 'node/bin')))
    return say('This package has no language pack, since ONNX Runtime has no binary for this system.');
  if (from === 'none') return say('This package has no language pack, and will offer to download it.');
  say(`Adding the language pack from ${from || 'the hub'}…`);
  // The download is kept for the next package, and goes on from where it stopped.
  const folder = await installPack(dist, dist, from || (await installPack(dist, downloads)));
  copyFileSync(new URL('pack-notice.txt', import.meta.url), join(folder, 'NOTICE.txt'));
  copyFileSync(APACHE, join(folder, 'LICENSE.txt'));
}

export async function afterPack({ packager, appOutDir, outDir, electronPlatformName }) {
  const app = join(packager.getResourcesDir(appOutDir), 'app');
  if (electronPlatformName === 'win32') addCppRuntime(app, join(process.env.SystemRoot, 'System32'));
  await addLanguagePack(join(app, 'dist'), outDir);
}
