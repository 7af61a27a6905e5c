// Shows in each row of a list why a search found it: the passage, and the hits in its name, cells and note.
import type { Match } from '../../../shared/finding';
import type { DocumentRow } from '../../../shared/library';
import type { Search } from '../../text/search';
import { bestPassage } from '../../text/searching/passages';
import { hitsOf, Searched, type Pattern } from '../../text/searching/patterns';
import { wordsOfSearch } from '../../text/searching/words';
import type { Library } from '../database/library';
import { excerptOf } from '../documents/texts';

const CHARACTERS_BEFORE_HIT = 6;
const OPENING_CHARACTERS = 1500;
/** A loose match is shown by the best passage within so many characters, if it has one there. */
const COMPARED_CHARACTERS = 20_000;
const COMPARED_HITS = 300;

/** What is marked in a document that matches loosely: the search's words, wherever they are. */
export const loosePatterns = (search: Search): Pattern[] => [...search.terms, ...wordsOfSearch(search)];

/** From a little before the stretch with the most hits. Undefined if there are none. */
function passageIn(text: string, patterns: Pattern[]): string | undefined {
  const at = bestPassage(text, hitsOf(patterns, new Searched(text), COMPARED_HITS));
  if (at === undefined) return undefined;
  const near = Math.max(0, at - CHARACTERS_BEFORE_HIT);
  // Not from the middle of a word, or of a character of two units.
  const from =
    near - /(?:[a-z]{0,12}|[\ud800-\udbff])$/i.exec(text.slice(Math.max(0, near - 12), near))![0].length;
  return (from ? '…' : '') + excerptOf(text.slice(from));
}

/** Most hits are near the start, so shorter `lengths` are tried first. */
function passageOf(
  library: Library,
  documentId: number,
  patterns: Pattern[],
  lengths: number[],
): string | undefined {
  for (const length of lengths) {
    const found = library.get<{ text: string; characters: number }>(
      `SELECT substr(text, 1, min(?, characters)) AS text, characters
       FROM documents AS d JOIN contents AS c ON c.id = content_id WHERE d.id = ?`,
      ...[length, documentId],
    );
    const passage = found && passageIn(found.text, patterns);
    if (passage || length >= (found?.characters ?? 0)) return passage;
  }
  return undefined;
}

export function markRows<Row extends DocumentRow>(
  library: Library,
  rows: Row[],
  search: Search,
  matchOf: (id: number) => Match,
): Row[] {
  const loose = loosePatterns(search);
  return rows.map((row) => {
    const match = matchOf(row.id);
    const patterns = match === 'exact' || match === 'like' ? search.terms : loose;
    const hitsIn = (text: string, isName = false): ReturnType<typeof hitsOf> =>
      hitsOf(patterns, new Searched(text, isName));
    const note = row.note && (passageIn(row.note, patterns) ?? row.note);
    const hits = {
      name: row.row ? [] : hitsIn(row.name, true),
      note: hitsIn(note ?? ''),
      cells: row.cells?.map((cell) => hitsIn(cell)),
    };
    // The whole of a long text is read only if nothing else shows why it is listed. Meaning is that of its opening.
    const isShown =
      match === 'meaning' || [hits.name, hits.note, ...(hits.cells ?? [])].some(({ length }) => length);
    const first = patterns === loose && match !== 'meaning' ? [] : [OPENING_CHARACTERS];
    const lengths = [
      ...first,
      ...(match === 'meaning' ? [] : [COMPARED_CHARACTERS]),
      ...(isShown ? [] : [Number.MAX_SAFE_INTEGER]),
    ];
    const excerpt = passageOf(library, row.id, patterns, lengths) ?? row.excerpt;
    return { ...row, match, note, excerpt, hits: { ...hits, excerpt: hitsIn(excerpt ?? '') } };
  });
}
