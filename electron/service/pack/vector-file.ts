// The command line has no library, so it keeps vectors in a file of the data folder, under a hash of each text.
import { hash } from 'node:crypto';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { ENCODER_NAME } from '../../pack/manifest';
import type { VectorCache } from './meanings';

/** About 100 MB. The oldest make room. */
const MAX_VECTORS = 60_000;

const keyOf = (text: string): string => hash('sha256', `${ENCODER_NAME}\n${text}`, 'base64url');

/** A cache that cannot be opened or written, as on a full disk, only costs time. */
function unlessFailing<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export function openVectorFile(dataFolder: string): VectorCache | undefined {
  return unlessFailing(() => {
    const database = new DatabaseSync(join(dataFolder, 'vectors.db'), { timeout: 5000 });
    database.exec('CREATE TABLE IF NOT EXISTS vectors (id INTEGER PRIMARY KEY, key TEXT UNIQUE, data BLOB)');
    const [find, insert] = [
      database.prepare('SELECT data FROM vectors WHERE key = ?'),
      database.prepare('INSERT OR IGNORE INTO vectors (key, data) VALUES (?, ?)'),
    ];
    return {
      find: (text) => unlessFailing(() => (find.get(keyOf(text)) as { data: Uint8Array } | undefined)?.data),
      keep(vectors) {
        unlessFailing(() => {
          database.exec('BEGIN IMMEDIATE');
          for (const [text, , bytes] of vectors) insert.run(keyOf(text), bytes);
          database.exec(
            `DELETE FROM vectors WHERE id <= (SELECT max(id) FROM vectors) - ${MAX_VECTORS}; COMMIT`,
          );
        });
        if (database.isTransaction) database.exec('ROLLBACK');
      },
    };
  });
}
