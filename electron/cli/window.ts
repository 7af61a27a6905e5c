import { execFile, spawn } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { builtFile } from '../service/process/locations';

const DOWNLOAD_MILLISECONDS = 180_000;
/** A failure sooner than this means that the window never opened. */
const START_MILLISECONDS = 10_000;

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** Electron is a development dependency, so a checkout has it and an installed command does not. */
function findElectronPackage(): string | undefined {
  try {
    return createRequire(import.meta.url).resolve('electron');
  } catch {
    return undefined;
  }
}

/** The electron package fetches its binary when first required, and loudly; so it is asked in another process. */
async function fetchElectron(entry: string): Promise<string | undefined> {
  const notice = setTimeout(
    () => process.stderr.write('Fetching Electron; use --browser to do without it.\n'),
    2000,
  );
  try {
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
export async function runWindow(libraryPath?: string): Promise<string | undefined> {
  if (!hasDisplay()) return 'There is no display for a window';
  const entry = findElectronPackage();
  if (!entry) return 'The installed command has no window of its own';
  const electron = await fetchElectron(entry);
  if (!electron) return 'Electron could not be downloaded';

  const packageRoot = join(dirname(builtFile('node/main.js')), '../..');
  // Editors built on Electron leave this variable set in their terminals.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const startedAt = performance.now();
  const args = libraryPath ? [packageRoot, `--library=${libraryPath}`] : [packageRoot];
  const child = spawn(electron, args, { stdio: 'inherit', env });
  const status = await new Promise((resolve) => child.on('exit', resolve).on('error', resolve));
  return status !== 0 && performance.now() - startedAt < START_MILLISECONDS
    ? 'Electron could not start'
    : undefined;
}
