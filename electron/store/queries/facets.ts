import type { Facet } from '../../../shared/library';
import type { Library } from '../database/library';
import { classNamer, select, shownClass, type ClassKey } from './selections';

/** Classes that have been merged since the model was trained give several facets of one name. */
export function listFacets(library: Library, batchId: number): Facet[] {
  const selection = select(library, { in: 'batch', batchId });
  const nameOf = classNamer(library);
  const facets = library.all<Omit<Facet, 'label'> & { class: ClassKey }>(
    `SELECT ${selection.status!.sql} AS status, ${shownClass(selection)} AS class, d.type, count(*) AS documents
     FROM ${selection.from} GROUP BY 1, 2, 3`,
    ...selection.status!.values,
    ...selection.values,
  );
  return facets.map(({ class: key, ...facet }) => ({ ...facet, label: nameOf(key) }));
}
