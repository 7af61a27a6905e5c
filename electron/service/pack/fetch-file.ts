// Brings one file of the pack. It grows as NAME.partial, which outlives a failure, and takes its name once it is checked.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import { GuileiError } from '../../../shared/errors';
import { partialName, sizeOf, type PackFile } from '../../pack/manifest';
import type { Source } from './sources';

const wrongFile = ({ name }: PackFile, source: Source): GuileiError =>
  new GuileiError('pack-checksum', { name, source: source.name });

async function matches(path: string, { bytes, sha256 }: PackFile, signal: AbortSignal): Promise<boolean> {
  if (sizeOf(path) !== bytes) return false;
  const hash = createHash('sha256');
  for await (const chunk of fs.createReadStream(path, { signal })) hash.update(chunk as Buffer);
  return hash.digest('hex') === sha256;
}

/** A file's chunks from `offset` on, each with its position. A connection that breaks is opened again while that gains ground. */
async function* chunksFrom(
  source: Source,
  file: PackFile,
  offset: number,
  signal: AbortSignal,
): AsyncGenerator<[position: number, chunk: Uint8Array]> {
  let position = offset;
  // Ends the connection however this ends.
  const closer = new AbortController();
  try {
    const { start, length, chunks } = await source.open(
      file,
      offset,
      AbortSignal.any([signal, closer.signal]),
    );
    // A network's login page, say, must not be written over what has been fetched.
    if (length !== undefined && start + length !== file.bytes) throw wrongFile(file, source);
    position = start;
    for await (const chunk of chunks) {
      yield [position, chunk];
      position += chunk.length;
      // It is another file, and may be of any size.
      if (position > file.bytes) return;
    }
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof GuileiError) throw error;
    if (position <= offset) throw source.explain(file, error);
    if (position < file.bytes) yield* chunksFrom(source, file, position, signal);
  } finally {
    closer.abort();
  }
}

/** `onBytes` hears how much of the file is there. */
export async function fetchFile(
  file: PackFile,
  source: Source,
  folder: string,
  signal: AbortSignal,
  onBytes: (bytes: number) => void,
): Promise<void> {
  const path = join(folder, file.name);
  if (await matches(path, file, signal)) return;
  fs.rmSync(path, { force: true });

  const partial = join(folder, partialName(file));
  // Writing at positions, and never appending, lets the app and the command line fetch at the same time.
  const output = await fs.promises.open(partial, fs.constants.O_WRONLY | fs.constants.O_CREAT);
  try {
    const { size } = await output.stat();
    if (size < file.bytes)
      for await (const [position, chunk] of chunksFrom(source, file, size, signal)) {
        for (let done = 0; done < chunk.length;)
          done += (await output.write(chunk, done, chunk.length - done, position + done)).bytesWritten;
        onBytes(Math.min(position + chunk.length, file.bytes));
      }
    await output.sync();
  } finally {
    await output.close();
  }

  const isRight = await matches(partial, file, signal).catch(() => false);
  signal.throwIfAborted();
  // Another process has finished first.
  if (!fs.existsSync(partial) && fs.existsSync(path)) return;
  if (isRight) return fs.renameSync(partial, path);
  fs.rmSync(partial, { force: true });
  throw wrongFile(file, source);
}
