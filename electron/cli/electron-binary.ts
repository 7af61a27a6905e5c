// The electron package holds no binary until its install script has downloaded one.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** Electron is a development dependency, so a checkout has it and an installed command does not. */
export function findElectronPackage(): string | undefined {
  try {
    return dirname(createRequire(import.meta.url).resolve('electron'));
  } catch {
    return undefined;
  }
}

/** The binary, if it has been downloaded. */
export function findBinary(folder: string): string | undefined {
  const note = join(folder, 'path.txt');
  const binary = existsSync(note) && join(folder, 'dist', readFileSync(note, 'utf8'));
  return binary && existsSync(binary) ? binary : undefined;
}

/** Electron's downloader ignores proxies unless told, and never reads npm's. The usual variables come first. */
function withProxy(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return {
    HTTP_PROXY: env.npm_config_proxy,
    HTTPS_PROXY: env.npm_config_https_proxy,
    NO_PROXY: env.npm_config_noproxy,
    ...env,
    ELECTRON_GET_USE_PROXY: 'true',
  };
}

/** It has no time limit, since a slow link may need an hour. The downloader itself gives up on a silent one. */
export async function downloadBinary(folder: string): Promise<string | undefined> {
  process.stderr.write(
    'Downloading Electron, once. A progress bar appears if it takes over 30 seconds.\n' +
      'If it is slow, stop it with Ctrl+C and set ELECTRON_MIRROR, or run: npm start -- --browser\n',
  );
  // The downloader draws its bar on standard error, and only on a terminal.
  const installer = spawn(process.execPath, [join(folder, 'install.js')], {
    stdio: ['ignore', 'ignore', 'inherit'],
    // Under Rosetta the installer would fetch arm64 unless told, and the native modules are built for this Node.
    env: { ...withProxy(process.env), npm_config_arch: process.env.npm_config_arch ?? process.arch },
  });
  await once(installer, 'exit');
  return findBinary(folder);
}
