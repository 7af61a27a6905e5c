// The hash of what the command line last wrote at each path, which shows whether a person has worked in the file since.
// Each path has a record of its own, so that commands that run side by side lose none.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { tryTo, writeWhole, writeWholeSync } from './write-file';

/** At twice this many, the older half is dropped. */
const KEPT_RECORDS = 1000;

const hashOf = (data: string | Uint8Array): string => createHash('sha256').update(data).digest('hex');
const recordOf = (dataFolder: string, path: string): string => join(dataFolder, 'outputs', hashOf(path));

/** Undefined if there is no record of the path. */
export function isAsWritten(dataFolder: string, path: string, bytes: Uint8Array): boolean | undefined {
  const record = recordOf(dataFolder, path);
  return existsSync(record) ? readFileSync(record, 'utf8') === hashOf(bytes) : undefined;
}

function dropOldRecords(folder: string): void {
  const names = readdirSync(folder);
  if (names.length < 2 * KEPT_RECORDS) return;
  const records = names.map((name) => ({ name, at: statSync(join(folder, name)).mtimeMs }));
  for (const { name } of records.sort((a, b) => b.at - a.at).slice(KEPT_RECORDS)) rmSync(join(folder, name));
}

/** A data folder that cannot be written is no reason for a command to fail. */
export function recordOutput(dataFolder: string, path: string, bytes: Uint8Array): void {
  const record = recordOf(dataFolder, path);
  tryTo(() => {
    // On a full disk, no record is better than an old one.
    rmSync(record, { force: true });
    mkdirSync(dirname(record), { recursive: true });
    writeWholeSync(record, hashOf(bytes));
    dropOldRecords(dirname(record));
  });
}

/** Keeps an output of which there is no record, before it is replaced. Returns where. */
export async function keepReplaced(dataFolder: string, path: string, bytes: Uint8Array): Promise<string> {
  const kept = join(dataFolder, 'replaced', hashOf(bytes).slice(0, 12), basename(path));
  // If the folder cannot be made, the write says so.
  tryTo(() => mkdirSync(dirname(kept), { recursive: true }));
  await writeWhole(kept, bytes);
  return kept;
}
