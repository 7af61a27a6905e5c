// What becomes of a document whose file a filing has set aside.
import { existsSync } from 'node:fs';
import { onDisk } from '../../readers/names';
import type { Library } from '../database/library';
import type { TakenStep } from '../files/journal';
import { WAS_FILED } from '../queries/scopes';

/**
 * A copy leaves the library, since the file that was kept has its label. An older version stays out of sight, as its own
 * successor, so that an undo finds a person's work on it. A document that was filed itself is the record of that filing:
 * the second download only came under its name.
 */
export function forgetSetAside(library: Library, { documentId = 0, hash, from, aside }: TakenStep): void {
  if (existsSync(onDisk(from))) return;
  const own = 'd.id = ? AND coalesce(d.hash, ?2) = ?2';
  if (aside === 'copy')
    library.run(`DELETE FROM documents AS d WHERE ${own} AND NOT ${WAS_FILED}`, documentId, hash);
  library.run(
    `UPDATE documents AS d SET state = 'missing', successor_id = iif(${WAS_FILED}, successor_id, id)
     WHERE ${own} AND state = 'present'`,
    ...[documentId, hash],
  );
}
