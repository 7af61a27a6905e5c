// The index is built and cleaned in steps short enough that no call waits noticeably behind one.
import { searchTokens } from '../../text/search';
import type { Library } from './library';

const STEP_CHARACTERS = 100_000;
const STEP_PAGES = 200;

/** Returns whether there was anything to index. */
export function indexSome(library: Library): boolean {
  return library.transaction(() => {
    let characters = 0;
    while (characters < STEP_CHARACTERS) {
      const next = library.get<{ id: number; text: string }>(
        'SELECT id, text FROM contents WHERE id = (SELECT min(content_id) FROM unindexed)',
      );
      if (!next) break;
      library.run(
        'INSERT OR REPLACE INTO search (rowid, tokens) VALUES (?, ?)',
        next.id,
        searchTokens(next.text),
      );
      library.run('DELETE FROM unindexed WHERE content_id = ?', next.id);
      characters += 100 + next.text.length;
    }
    return characters > 0;
  });
}

/** Deleting only marks a text in the index; rewriting the index drops it. Returns whether there is more to do. */
export function purgeSome(library: Library): boolean {
  if (!library.number('SELECT must_purge FROM preferences')) return false;
  const before = library.writes.own;
  library.run(`INSERT INTO search (search, rank) VALUES ('merge', -${STEP_PAGES})`);
  // FTS5's documented sign that a merge found work.
  if (library.writes.own - before >= 2) return true;
  library.run('UPDATE preferences SET must_purge = 0');
  library.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  return false;
}

export function countUnindexed(library: Library): number {
  return library.number('SELECT count(*) FROM unindexed');
}
