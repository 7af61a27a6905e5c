// The one way to write a whole file: fill a part beside it, flush that, and rename it. After a crash or on a full disk
// there is the old file or the new one, never a piece of either.
import { createHash, randomBytes } from 'node:crypto';
import fs from 'node:fs';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { GuileiError } from '../../../shared/errors';
import { resolveLinks } from '../../readers/real-path';

const MACHINE = createHash('sha256').update(hostname()).digest('hex').slice(0, 8);
/** A part's name holds the machine and the process that write it. SQLite may put its own files beside one. */
const PART = /^\.guilei-([\da-f]{8})-(\d+)-[\da-f]{8}\.part(-journal|-wal|-shm)?$/;
/** Another machine's processes cannot be seen, so its parts are given a week. */
const ABANDONED_MILLISECONDS = 7 * 24 * 3600_000;

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? String(error);

export function writeError(path: string, error: unknown): GuileiError {
  // SQLite's errors all have one code, and say the cause in `errstr`.
  const detail =
    (error instanceof GuileiError && error.failure.params.detail) ||
    ((error as { errstr?: string }).errstr ?? codeOf(error));
  return new GuileiError('cannot-write', { path, detail });
}

/** For housekeeping, whose failure must not stop or hide the work itself. */
export function tryTo(work: () => void): void {
  try {
    work();
  } catch {
    // Nothing depends on it.
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) !== 'ESRCH';
  }
}

/** Removes the parts that killed processes left in a folder. */
export function removeAbandonedParts(folder: string): void {
  function removeIfAbandoned(name: string): void {
    const [, machine, pid] = PART.exec(name) ?? [];
    if (!machine) return;
    const path = join(folder, name);
    const isAbandoned =
      machine === MACHINE
        ? !isRunning(Number(pid))
        : Date.now() - fs.statSync(path).mtimeMs > ABANDONED_MILLISECONDS;
    if (isAbandoned) fs.unlinkSync(path);
  }
  tryTo(() => fs.readdirSync(folder).forEach((name) => tryTo(() => removeIfAbandoned(name))));
}

/** An empty file that is to take the place of `path`. A link is written through, and permissions are kept. */
function beginPart(path: string): { part: string; commit: () => void } {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  if (old && !old.isFile())
    throw Object.assign(new Error(), { code: old.isDirectory() ? 'EISDIR' : 'EINVAL' });
  const target = old ? resolveLinks(path) : path;
  removeAbandonedParts(dirname(target));
  const name = `.guilei-${MACHINE}-${process.pid}-${randomBytes(4).toString('hex')}.part`;
  const part = join(dirname(target), name);
  fs.closeSync(fs.openSync(part, 'wx', old ? old.mode | 0o600 : 0o666));
  function commit(): void {
    // Not every drive has owners and permissions.
    if (old) tryTo(() => fs.chownSync(part, old.uid, old.gid));
    if (old) tryTo(() => fs.chmodSync(part, old.mode));
    fs.renameSync(part, target);
  }
  return { part, commit };
}

function failure(path: string, part: string | undefined, error: unknown): GuileiError {
  for (const ending of part ? ['', '-journal', '-wal', '-shm'] : [])
    tryTo(() => fs.unlinkSync(part + ending));
  return writeError(path, error);
}

/** `fill` writes the content to the path that it is given. */
export async function makeWhole(path: string, fill: (part: string) => Promise<void>): Promise<void> {
  let begun;
  try {
    begun = beginPart(path);
    await fill(begun.part);
    const file = await fs.promises.open(begun.part, 'r+');
    await file.sync().finally(() => file.close());
    begun.commit();
  } catch (error) {
    throw failure(path, begun?.part, error);
  }
}

export function makeWholeSync(path: string, fill: (part: string) => void): void {
  let begun;
  try {
    begun = beginPart(path);
    fill(begun.part);
    fs.appendFileSync(begun.part, '', { flush: true });
    begun.commit();
  } catch (error) {
    throw failure(path, begun?.part, error);
  }
}

// A single write may take only some of the bytes, and report no error. `writeFile` goes on until all are written.
export const writeWhole = (path: string, data: string | Uint8Array): Promise<void> =>
  makeWhole(path, (part) => fs.promises.writeFile(part, data));

export const writeWholeSync = (path: string, data: string | Uint8Array): void =>
  makeWholeSync(path, (part) => fs.writeFileSync(part, data));
