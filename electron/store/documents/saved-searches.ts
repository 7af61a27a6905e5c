// Searches that a person keeps in the sidebar. Each is a list's whole query, with its filters and order.
import { documentQuery, type DocumentQuery, type SavedSearch } from '../../../shared/library';
import { nameKey } from '../../../shared/names';
import type { Library } from '../database/library';
import { currentNames } from './classes';

/** One with that name is replaced. */
export function saveSearch(library: Library, name: string, query: DocumentQuery): void {
  library.run(
    `INSERT INTO saved_searches (key, name, query, class) VALUES (?, ?, ?, (SELECT name FROM classes WHERE id = ?))
     ON CONFLICT (key) DO UPDATE SET (name, query, class) = (excluded.name, excluded.query, excluded.class)`,
    ...[nameKey(name), name.trim(), JSON.stringify(query), ('classId' in query && query.classId) || null],
  );
}

export function deleteSearch(library: Library, name: string): void {
  library.run('DELETE FROM saved_searches WHERE key = ?', nameKey(name));
}

export function listSavedSearches(library: Library): SavedSearch[] {
  const saved = library.all<{ name: string; query: string; lostClass: string | null }>(
    `SELECT name, query, iif(query ->> 'classId' IN (SELECT id FROM classes), NULL, class) AS lostClass
     FROM saved_searches ORDER BY id`,
  );
  return saved.map(({ name, query: json, lostClass }) => {
    const query = documentQuery.parse(JSON.parse(json));
    if (lostClass === null) return { name, query };
    // Its class was merged into another, and the search goes on there.
    const [heir] = library.ids('SELECT id FROM classes WHERE name = ?', currentNames(library)(lostClass));
    return { name, query: heir ? { ...query, classId: heir } : query };
  });
}
