// An undo restores the rows that an edit changed. A rescan since then may have added, moved and dropped documents under
// the edit's classes and labels, and those are brought into line here.
import type { Library } from '../database/library';
import { renewInherited } from '../fields/corrections';
import { IDS } from '../queries/scopes';
import { dropUnusedClasses, renewSourceNames } from './classes';
import { CLASS_IDS, followGivenLabels, setLabels } from './given-labels';
import { dropUnusedTexts } from './texts';

/** When an edit was made, and the newest document then. */
export interface Moment {
  at: number;
  lastDocument: number;
}

/** A copy that came after an edit took its original's labels, which an undo has now changed. */
function followOriginals(library: Library, lastDocument: number): void {
  const copies = library.all<{ ids: string; decided: number; classIds: string }>(
    `SELECT copy.ids, d.decided, ${CLASS_IDS} AS classIds
     FROM (SELECT json_group_array(id) AS ids, content_id, hash FROM documents WHERE id > ?1 AND decided GROUP BY 2, 3) AS copy
     CROSS JOIN documents AS d ON d.id = (
       SELECT id FROM documents WHERE +id <= ?1 AND (content_id = copy.content_id OR hash = copy.hash)
       ORDER BY decided DESC LIMIT 1)`,
    lastDocument,
  );
  for (const { ids, decided, classIds } of copies) {
    if (decided) setLabels(library, JSON.parse(ids) as number[], JSON.parse(classIds) as number[], 'person');
    else library.run(`UPDATE documents SET decided = 0 WHERE id IN ${IDS}`, ids);
  }
}

export const isRescannedSince = (library: Library, { at }: Moment): boolean =>
  Boolean(library.get('SELECT 1 FROM sources WHERE read_at >= ?', at));

export function mendAfterUndo(library: Library, moment: Moment): void {
  const { at, lastDocument } = moment;
  if (!isRescannedSince(library, moment)) return;
  followOriginals(library, lastDocument);
  renewInherited(library, lastDocument);
  // If the undo has deleted a document's class, the document goes back to the label of its folder or cell.
  library.run(
    `UPDATE documents SET decided = 0
     WHERE id IN (SELECT document_id FROM labels WHERE class_id NOT IN (SELECT id FROM classes))`,
  );
  renewSourceNames(library, at, lastDocument);
  followGivenLabels(library, at);
  dropUnusedTexts(library);
  dropUnusedClasses(library);
}
