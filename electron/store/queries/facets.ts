import type { Facet } from '../../../shared/library';
import type { Library } from '../database/library';
import { tally } from './kept';
import { WITH_PREDICTIONS } from './scopes';
import { classNamer, select, shownClass, type ClassKey } from './selections';

/** Classes that have been merged since the model was trained give several facets of one name. */
export function listFacets(library: Library, batchId: number): Facet[] {
  const selection = select(library, { in: 'batch', batchId });
  const nameOf = classNamer(library);
  const facets = tally<Omit<Facet, 'label'> & { class: ClassKey }>(library, {
    slot: `facets of ${batchId}`,
    over: `source_id = ${batchId}`,
    by: ['status', 'class', 'type'],
    sql: `SELECT ${selection.status!.sql} AS status, ${shownClass(selection)} AS class, d.type, count(*) AS documents
          FROM ${WITH_PREDICTIONS} WHERE s.id = ? GROUP BY 1, 2, 3 HAVING status IS NOT NULL`,
    values: [...selection.status!.values, batchId],
  });
  return facets.map(({ class: key, ...facet }) => ({ ...facet, label: nameOf(key) }));
}
