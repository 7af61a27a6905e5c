import { execFile, spawn } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { builtFile } from '../service/locations';

const DOWNLOAD_MILLISECONDS = 180_000;
/** A failure sooner than this means that the window never opened. */
const START_MILLISECONDS = 10_000;

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** The electron package fetches its binary when first required, and loudly; so it is asked in another process. */
async function findElectron(): Promise<string | undefined> {
  const notice = setTimeout(
    () => process.stderr.write('Fetching Electron; use --browser to do without it.\n'),
    2000,
  );
  try {
    const entry = createRequire(import.meta.url).resolve('electron');
    const { stdout } = await promisify(execFile)(
      process.execPath,
      ['-p', 'require(process.argv[1])', entry],
      {
        timeout: DOWNLOAD_MILLISECONDS,
      },
    );
    return stdout.trim().split('\n').at(-1);
  } catch {
    return undefined;
  } finally {
    clearTimeout(notice);
  }
}

/** Runs the Electron window until it is closed, or returns why it cannot. */
export async function runWindow(libraryPath: string): Promise<string | undefined> {
  if (!hasDisplay()) return 'There is no display for a window';
  const electron = await findElectron();
  if (!electron) return 'Electron could not be downloaded';

  const packageRoot = join(dirname(builtFile('node/main.js')), '../..');
  // Editors built on Electron leave this variable set in their terminals.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const startedAt = performance.now();
  const child = spawn(electron, [packageRoot, `--library=${libraryPath}`], { stdio: 'inherit', env });
  const status = await new Promise((resolve) => child.on('exit', resolve).on('error', resolve));
  return status !== 0 && performance.now() - startedAt < START_MILLISECONDS
    ? 'Electron could not start'
    : undefined;
}
