// A library may hold hundreds of thousands of documents, and these queries run after every key. Their SQL steers SQLite
// by index hints, which a new index or a new SQLite could defeat without changing any result.
import { join } from 'node:path';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { Library } from '../../../electron/store/database/library';
import { labelDocuments } from '../../../electron/store/documents/labels';
import { settleMissing } from '../../../electron/store/rescan/missing';
import { Standings } from '../../../electron/store/rescan/standings';
import { describeDocuments } from '../../../electron/store/queries/document-lists';
import { listedIds } from '../../../electron/store/queries/listed-ids';
import { tallyLibrary, tallySource } from '../../../electron/store/queries/tallies';
import { folderOf } from '../../support/files';

const library = new Library(join(folderOf(), 'plans.guileidb'));
afterAll(() => library.close());
const SOURCE = { id: 1, role: 'sorted' };

/** The steps of every statement that the work runs, one a line. */
function planOf(work) {
  const prepared = vi.spyOn(library, 'prepared');
  work();
  const statements = prepared.mock.calls.map(([sql]) => sql);
  prepared.mockRestore();
  const steps = statements.flatMap((sql) => library.all(`EXPLAIN QUERY PLAN ${sql}`));
  return steps.map(({ detail }) => detail).join('\n');
}

/** A pass over every document or label, by the table or by an index. */
const FULL_PASS = /^SCAN (documents|d|twin|heir|labels|l|f)\b(?! USING (COVERING )?INDEX further_labels)/m;

describe('a list', () => {
  it.each(['name', 'type'])('sorted by %s is read in order from that index', (sort) => {
    for (const filter of [{}, { sourceId: 1 }, { type: 'pdf' }, { search: '合同' }]) {
      const plan = planOf(() => listedIds(library, { in: 'library', sort, ...filter }));
      expect(plan).toMatch(new RegExp(`^SCAN d USING (COVERING )?INDEX documents_by_${sort}`, 'm'));
      expect(plan).not.toContain('TEMP B-TREE FOR ORDER BY');
    }
  });

  it('in the order of adding needs no sorting', () => {
    expect(planOf(() => listedIds(library, { in: 'library' }))).not.toContain('TEMP B-TREE FOR ORDER BY');
  });

  it('of a class or a batch reads only those documents', () => {
    for (const query of [
      { in: 'library', classId: 1 },
      { in: 'batch', batchId: 1, status: 'unsure' },
    ])
      expect(planOf(() => listedIds(library, query))).not.toMatch(FULL_PASS);
  });

  it('fetches a page by its ids', () => {
    for (const query of [{ in: 'library' }, { in: 'batch', batchId: 1, status: 'unsure' }])
      expect(planOf(() => describeDocuments(library, query, [1]))).toMatch(
        /^SEARCH d USING INTEGER PRIMARY KEY/m,
      );
  });
});

it('counts the library from one index, with no sorting', () => {
  const plan = planOf(() => tallyLibrary(library));
  expect(plan).toMatch(/^SEARCH d USING COVERING INDEX documents_by_source/m);
  expect(plan).toMatch(/^SEARCH twin USING INDEX documents_by_content \(content_id=\? AND source_id=\?\)/m);
  // The two that remain are of few rows: the groups found in the index, and the further labels.
  expect(plan.match(/TEMP B-TREE FOR GROUP BY/g)).toHaveLength(2);
  expect(planOf(() => tallySource(library, 1))).not.toMatch(FULL_PASS);
});

it('finds a document’s copies by their text and bytes, when it is labelled or arrives', () => {
  const found = { entry: {}, row: 0, hash: 'h', given: null };
  for (const work of [
    () => labelDocuments(library, [1], null),
    () => new Standings(library, SOURCE, []).copiesOf([1], ['h']),
    () => new Standings(library, SOURCE, []).ofNew(found, 1, new Set([1])),
  ]) {
    expect(planOf(work)).not.toMatch(FULL_PASS);
    expect(planOf(work)).not.toContain('documents_by_source');
  }
  const heirs = planOf(() => settleMissing(library, SOURCE, [])).match(/^\w+ heir USING INDEX \w+/gm);
  expect(heirs).toEqual([
    'SEARCH heir USING INDEX documents_by_content',
    'SEARCH heir USING INDEX documents_by_hash',
  ]);
});
