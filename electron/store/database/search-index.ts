// The index has an entry for each text, under its id, and one for each document's name, cells, note and corrections, under the
// negative of its id. It is built and cleaned in steps short enough that no call waits noticeably behind one.
import { basename } from 'node:path';
import { plainAmount } from '../../../shared/fields';
import { readable } from '../../readers/names';
import { searchTokens } from '../../text/searching/tokens';
import { valueTokens } from '../../text/searching/values';
import { FILE_PATH } from '../documents/documents';
import { readFields } from '../fields/fields';
import { NOTE } from '../queries/notes';
import { NOT_REMOVED } from '../queries/scopes';
import type { Library } from './library';

const STEP_CHARACTERS = 60_000;
const STEP_PAGES = 200;

/** Punctuation parts one text from the next, so that no phrase is found across them. */
const tokensOf = (text: string, isName = false): string =>
  `${searchTokens(text)} · ${valueTokens(text, isName)} · `;

/** What a person has put in the place of its fields need not be anywhere in its text. */
function correctedTexts(json: string | null = null): (string | undefined)[] {
  const { date, title, number, amount, parties } = readFields(json);
  return [
    date,
    title,
    number,
    Number.isInteger(amount?.cents) ? plainAmount(amount!) : undefined,
    ...(parties ?? []),
  ];
}

function entryTokens(library: Library, entry: number): string {
  if (entry > 0)
    return tokensOf(
      library.get<{ text: string }>('SELECT text FROM contents WHERE id = ?', entry)?.text ?? '',
    );
  const found = library.get<{
    path: string;
    cells: string | null;
    note: string | null;
    corrected: string | null;
  }>(
    `SELECT iif(d.row, '', ${FILE_PATH}) AS path, d.cells, ${NOTE} AS note,
       (SELECT corrected FROM fields WHERE document_id = d.id) AS corrected
     FROM documents AS d WHERE d.id = ? AND ${NOT_REMOVED}`,
    -entry,
  );
  const others = [
    ...(JSON.parse(found?.cells ?? '[]') as string[]),
    found?.note,
    ...correctedTexts(found?.corrected),
  ];
  return tokensOf(readable(basename(found?.path ?? '')), true) + tokensOf(others.join(' | '));
}

/** Returns about how many characters it had. */
export function indexEntry(library: Library, entry: number): number {
  const tokens = entryTokens(library, entry);
  library.run('INSERT OR REPLACE INTO search (rowid, tokens) VALUES (?, ?)', entry, tokens);
  library.run('DELETE FROM unindexed WHERE entry = ?', entry);
  return tokens.length / 2;
}

/** Returns whether there was anything to index. */
export function indexSome(library: Library): boolean {
  return library.transaction(() => {
    let characters = 0;
    while (characters < STEP_CHARACTERS) {
      const next = library.get<{ entry: number }>('SELECT entry FROM unindexed ORDER BY entry LIMIT 1');
      if (!next) break;
      characters += 100 + indexEntry(library, next.entry);
    }
    return characters > 0;
  });
}

/** The entries that match an FTS5 query. */
export const entriesWith = (library: Library, match: string): number[] =>
  library.ids('SELECT rowid AS id FROM search WHERE search MATCH ?', match);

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

/** About how many documents wait: most have an entry of each kind. */
export function countUnindexed(library: Library): number {
  return library.number(
    'SELECT max((SELECT count(*) FROM unindexed WHERE entry > 0), (SELECT count(*) FROM unindexed WHERE entry < 0))',
  );
}
