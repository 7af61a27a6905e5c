// A backup is a copy of the library's file, with its models packed inside and an empty table that marks it.
import { chmodSync, copyFileSync, existsSync, mkdirSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { GuileiError } from '../../../shared/errors';
import { pathError } from '../../readers/path-kind';
import type { Library } from './library';
import { modelPath } from '../results/models';
import { makeWhole, makeWholeSync, tryTo, writeError, writeWholeSync } from '../files/write-file';

/** A model whose file is gone is left out, since the labels matter more. Returns how many those are. */
export async function backUp(library: Library, path: string): Promise<{ lostModels: number }> {
  let lostModels = 0;
  await makeWhole(path, async (part) => {
    await library.copyTo(part);
    // Attached, as only detaching is sure to let go of the file before it is renamed.
    library.run('ATTACH ? AS copy', part);
    try {
      library.exec('PRAGMA copy.journal_mode = DELETE; CREATE TABLE copy.is_backup (unused)');
      for (const id of library.ids('SELECT id FROM copy.models')) {
        const file = modelPath(library, id);
        if (existsSync(file)) {
          const bytes = await readFile(file).catch((error: unknown) =>
            Promise.reject(pathError(file, error)),
          );
          library.run('INSERT OR REPLACE INTO copy.packed_models VALUES (?, ?)', id, bytes);
        } else lostModels += library.run('DELETE FROM copy.models WHERE id = ?', id);
      }
    } finally {
      library.exec('DETACH copy');
    }
  });
  return { lostModels };
}

/** A backup of library format 2 has no mark, and is known by its packed models. */
export function isBackup(path: string): boolean {
  // Only a library that has been worked in has these beside it.
  if (!existsSync(path) || existsSync(`${path}.models`) || existsSync(`${path}-wal`)) return false;
  let isFound = false;
  // If this fails, opening it as a library says what is wrong with it.
  tryTo(() => {
    const db = new DatabaseSync(path, { readOnly: true });
    try {
      // A prepared statement would keep the file open until it is collected, so the rows are reported by a function.
      db.function('found', () => Number((isFound = true)));
      db.exec(`SELECT found() FROM sqlite_schema WHERE name = 'is_backup';
        SELECT found() FROM packed_models LIMIT 1`);
    } finally {
      db.close();
    }
  });
  return isFound;
}

/** Makes a library at the free path `to`. The backup is only read. */
export function restoreBackup(backup: string, to: string, open: (path: string) => Library): Library {
  tryTo(() => mkdirSync(dirname(to), { recursive: true }));
  makeWholeSync(to, (part) => {
    copyFileSync(backup, part);
    // The backup may well be read-only.
    chmodSync(part, 0o600);
  });
  let library: Library | undefined;
  try {
    library = open(to);
    unpackModels(library);
    library.exec('DELETE FROM packed_models; DROP TABLE IF EXISTS is_backup');
    return library;
  } catch (error) {
    library?.close();
    // Windows removes the file only once the connection has let go of it, a moment later.
    for (const path of [to, `${to}.models`])
      rm(path, { recursive: true, force: true, maxRetries: 5 }).catch(() => {});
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
    writeWholeSync(path, bytes);
  }
}
