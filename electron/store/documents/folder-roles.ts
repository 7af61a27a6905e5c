// The roles of a source's folders, from one listing to the next.
import type { KeptRole } from '../../readers/folder-roles';
import type { Library } from '../database/library';
import { IDS } from '../queries/scopes';

/** Null for a source that was last read before folders had roles. */
export function keptRoles(library: Library, sourceId: number): KeptRole[] | null {
  const row = library.get<{ roles: string | null }>('SELECT roles FROM sources WHERE id = ?', sourceId);
  return JSON.parse(row?.roles ?? 'null') as KeptRole[] | null;
}

export function keepRoles(library: Library, sourceId: number, roles: KeptRole[]): void {
  library.run('UPDATE sources SET roles = ? WHERE id = ?', JSON.stringify(roles), sourceId);
}

/** The folders that hold the source's documents directly, each ending in a slash. */
export function foldersInUse(library: Library, sourceId: number): string[] {
  return library
    .all<{ folder: string }>(
      `SELECT DISTINCT rtrim(path, replace(path, '/', '')) AS folder FROM documents
       WHERE source_id = ? AND row = 0 AND state = 'present'`,
      sourceId,
    )
    .map(({ folder }) => folder);
}

/** Forgets the documents under a folder. With `keepsDecided`, those that a person labelled stay, to hand their labels on. */
export function forgetFolder(
  library: Library,
  sourceId: number,
  folder: string,
  keepsDecided: boolean,
): void {
  const IN_FOLDER = "source_id = ? AND state = 'present' AND instr(path, ?) = 1";
  const place = [sourceId, `${folder}/`];
  const ids = JSON.stringify(
    library.ids(
      `SELECT id FROM documents WHERE ${IN_FOLDER} AND NOT (decided AND ?)`,
      ...place,
      Number(keepsDecided),
    ),
  );
  // The labels go first, which marks them as withdrawn in the models that learned them.
  library.run(`DELETE FROM labels WHERE document_id IN ${IDS}`, ids);
  library.run(`DELETE FROM documents WHERE id IN ${IDS}`, ids);
  library.run(`UPDATE documents SET given = NULL WHERE ${IN_FOLDER}`, ...place);
}
