// A backup is a copy of the library's file, with its models packed inside and an empty table that marks it.
import { chmodSync, constants, copyFileSync, existsSync, mkdirSync, rmSync } from 'node:fs';
import { open, readFile, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import writeFileAtomic from 'write-file-atomic';
import { GuileiError } from '../../../shared/errors';
import type { Library } from './library';
import { modelPath } from '../results/models';
import { writeError } from '../files/write-file';

export async function backUp(library: Library, path: string): Promise<void> {
  const part = `${path}.${process.pid}.part`;
  try {
    await library.copyTo(part);
    // Attached, as only detaching is sure to let go of the file before it is renamed.
    library.run('ATTACH ? AS copy', part);
    try {
      library.exec('PRAGMA copy.journal_mode = DELETE; CREATE TABLE copy.is_backup (unused)');
      for (const { id } of library.all<{ id: number }>('SELECT id FROM copy.models'))
        library.run(
          'INSERT OR REPLACE INTO copy.packed_models VALUES (?, ?)',
          id,
          await readFile(modelPath(library, id)),
        );
    } finally {
      library.exec('DETACH copy');
    }
    const file = await open(part, 'r+');
    await file.sync().finally(() => file.close());
    await rename(part, path);
  } catch (error) {
    await rm(part, { force: true });
    throw writeError(path, error);
  }
}

/** A backup of library format 2 has no mark, and is known by its packed models. */
export function isBackup(path: string): boolean {
  // Only a library that has been worked in has these beside it.
  if (!existsSync(path) || existsSync(`${path}.models`) || existsSync(`${path}-wal`)) return false;
  try {
    const db = new DatabaseSync(path, { readOnly: true });
    try {
      const isMarked = db.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'is_backup'").all().length;
      return Boolean(isMarked || db.prepare('SELECT 1 FROM packed_models LIMIT 1').all().length);
    } finally {
      db.close();
    }
  } catch {
    // Opening it as a library says what is wrong with it.
    return false;
  }
}

/** Makes a library at the free path `to`. The backup is only read. */
export function restoreBackup(backup: string, to: string, open: (path: string) => Library): Library {
  try {
    mkdirSync(dirname(to), { recursive: true });
    copyFileSync(backup, to, constants.COPYFILE_EXCL);
    // The backup may well be read-only.
    chmodSync(to, 0o600);
  } catch (error) {
    throw writeError(to, error);
  }
  let library: Library | undefined;
  try {
    library = open(to);
    unpackModels(library);
    library.exec('DELETE FROM packed_models; DROP TABLE IF EXISTS is_backup');
    return library;
  } catch (error) {
    library?.close();
    for (const path of [to, `${to}.models`]) rmSync(path, { recursive: true, force: true });
    throw error instanceof GuileiError ? error : writeError(to, error);
  }
}

function unpackModels(library: Library): void {
  for (const { id } of library.all<{ id: number }>('SELECT model_id AS id FROM packed_models')) {
    const path = modelPath(library, id);

    const { bytes } = library.get<{ bytes: Uint8Array }>(
      'SELECT bytes FROM packed_models WHERE model_id = ?',
      id,
    )!;
    mkdirSync(library.modelFolder, { recursive: true });
    writeFileAtomic.sync(path, Buffer.from(bytes));
  }
}
