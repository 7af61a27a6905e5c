import { spawn } from 'node:child_process';
import { dirname, join } from 'node:path';
import { builtFile } from '../service/process/locations';
import { downloadBinary, findBinary, findElectronPackage } from './electron-binary';

/** A failure sooner than this means that the window never opened. */
const START_MILLISECONDS = 10_000;

/** What Chromium says where it may not make namespaces, as on Ubuntu from 24.04. */
const SANDBOX_REFUSED = /SUID sandbox helper|No usable sandbox/;

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

function sandboxCure(binary: string): string {
  const helper = `'${join(dirname(binary), 'chrome-sandbox').replaceAll("'", "'\\''")}'`;
  return (
    'This system restricts the sandbox that the window runs in. To allow it, run this once:\n' +
    `  sudo chown root ${helper} && sudo chmod 4755 ${helper}\n`
  );
}

/** Runs Electron until it ends. False if the window never opened. */
export async function runElectron(binary: string, args: string[]): Promise<boolean> {
  // Editors built on Electron leave this variable set in their terminals.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const startedAt = performance.now();
  const isStarting = (): boolean => performance.now() - startedAt < START_MILLISECONDS;
  const child = spawn(binary, args, { stdio: ['inherit', 'inherit', 'pipe'], env });
  let complaints = '';
  child.stderr.on('data', (chunk: Buffer) => {
    process.stderr.write(chunk);
    if (isStarting()) complaints += chunk.toString();
  });
  const status = await new Promise((resolve) => child.on('exit', resolve).on('error', resolve));
  // A program that the window opened may hold the pipe for long after, so its end is not waited for.
  await new Promise(setImmediate);
  child.stderr.destroy();
  if (status === 0 || !isStarting()) return true;
  if (SANDBOX_REFUSED.test(complaints)) process.stderr.write(sandboxCure(binary));
  return false;
}

/** Runs the Electron window until it is closed, or returns why it cannot. */
export async function runWindow(libraryPath?: string): Promise<string | undefined> {
  if (!hasDisplay()) return 'There is no display for a window';
  const folder = findElectronPackage();
  if (!folder) return 'The installed command has no window of its own';
  const binary = findBinary(folder) ?? (await downloadBinary(folder));
  if (!binary) return 'Electron could not be downloaded (check HTTPS_PROXY, or set ELECTRON_MIRROR)';

  const packageRoot = join(dirname(builtFile('node/main.js')), '../..');
  const args = libraryPath ? [packageRoot, `--library=${libraryPath}`] : [packageRoot];
  return (await runElectron(binary, args)) ? undefined : 'Electron could not start';
}
