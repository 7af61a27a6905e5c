// A library may hold hundreds of thousands of documents, and these queries run after every key. Their SQL steers SQLite
// by index hints, which a new index or a new SQLite could defeat without changing any result.
import { join } from 'node:path';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { Library } from '../../../electron/store/database/library';
import { labelDocuments } from '../../../electron/store/documents/labels';
import { settlingMissing } from '../../../electron/store/rescan/missing';
import { LabelResolver } from '../../../electron/store/rescan/label-resolver';
import { describeDocuments } from '../../../electron/store/queries/document-lists';
import { listedIds } from '../../../electron/store/queries/listed-ids';
import { tallyLibrary, tallySource } from '../../../electron/store/queries/tallies';
import { atOnce } from '../../../electron/store/steps';
import { folderOf } from '../../support/files';

const library = new Library(join(folderOf(), 'plans.guileidb'));
afterAll(() => library.close());
const SOURCE = { id: 1, role: 'sorted' };
const LARGE = ['documents', 'labels', 'filed_files'];

/** What SQLite would do for every statement that the work runs, in the schema's own names. */
function planOf(work) {
  const prepared = vi.spyOn(library, 'prepared');
  work();
  const statements = prepared.mock.calls.map(([sql]) => sql);
  prepared.mockRestore();
  const trees = library.all('SELECT rootpage, name, tbl_name AS "table" FROM sqlite_schema');
  const [opened, scanned] = [[], []];
  for (const sql of statements) {
    const cursors = new Map();
    for (const { opcode, p1, p2, p3 } of library.all(`EXPLAIN ${sql}`)) {
      if (/^(OpenRead|OpenWrite|ReopenIdx)$/.test(opcode) && p3 === 0) {
        cursors.set(
          p1,
          trees.find(({ rootpage }) => rootpage === p2),
        );
        opened.push(cursors.get(p1)?.name);
      }
      // A loop that starts at either end, and not at a key, passes over a whole table or index.
      if (/^(Rewind|Last)$/.test(opcode) && LARGE.includes(cursors.get(p1)?.table))
        scanned.push(cursors.get(p1).name);
    }
  }
  const plans = statements.map((sql) => library.all(`EXPLAIN QUERY PLAN ${sql}`));
  return {
    opened,
    scanned,
    steps: plans.flat().map(({ detail }) => detail),
    /** The steps of each query or subquery that has a step like this. */
    beside: (pattern) =>
      plans.flatMap((plan) =>
        plan
          .filter(({ parent }) => plan.some((step) => step.parent === parent && pattern.test(step.detail)))
          .map(({ detail }) => detail),
      ),
  };
}

const like = (pattern) => expect.stringMatching(pattern);
const SORTING = like(/TEMP B-TREE/);

describe('a list', () => {
  it.each(['name', 'type'])('sorted by %s is read in order from that index', (sort) => {
    for (const filter of [{}, { sourceId: 1 }, { type: 'pdf' }, { search: '合同' }]) {
      const plan = planOf(() => listedIds(library, { in: 'library', sort, ...filter }));
      expect(plan.scanned).toEqual([`documents_by_${sort}`]);
      expect(plan.steps).not.toContainEqual(SORTING);
    }
  });

  it('in the order of adding needs no sorting', () => {
    const plan = planOf(() => listedIds(library, { in: 'library' }));
    expect(plan.scanned).toEqual(['documents']);
    expect(plan.steps).not.toContainEqual(SORTING);
  });

  it('of a class or a batch reads only those documents', () => {
    const scannedFor = (query) => planOf(() => listedIds(library, query)).scanned;
    expect(scannedFor({ in: 'batch', batchId: 1, status: 'unsure' })).toEqual([]);
    // The folders that a model filed into are listed once, and kept.
    expect(scannedFor({ in: 'library', classId: 1 })).toEqual(['filed_unlabelled']);
    expect(scannedFor({ in: 'library', classId: 2 })).toEqual([]);
  });

  it('fetches a page by its ids', () => {
    for (const query of [{ in: 'library' }, { in: 'batch', batchId: 1, status: 'unsure' }]) {
      const plan = planOf(() => describeDocuments(library, query, [1]));
      expect(plan.scanned).toEqual([]);
      expect(plan.steps.join()).not.toContain('documents_by_source');
    }
  });
});

it('counts the library from one index, and does not sort its documents', () => {
  const plan = planOf(() => tallyLibrary(library));
  // Few documents have more than one label.
  expect(plan.scanned).toEqual(['further_labels']);
  expect(plan.beside(/COVERING INDEX documents_by_source/)).not.toEqual([]);
  expect(plan.beside(/COVERING INDEX documents_by_source/)).not.toContainEqual(SORTING);
  expect(planOf(() => tallySource(library, 1)).scanned).toEqual([]);
});

it('corrects the counts and the list after an edit without reading other documents', () => {
  const ask = () => [tallyLibrary(library), tallySource(library, 1), listedIds(library, { in: 'library' })];
  ask();
  const plan = planOf(() => [library.answers.during([1], () => {}), ask()]);
  expect(plan.opened).toContain('documents');
  expect(plan.scanned.filter((name) => name !== 'further_labels')).toEqual([]);
  expect(plan.beside(/GROUP BY/).join()).not.toContain('documents_by_source');
});

it('finds a document’s copies by their text and bytes, when it is labelled or arrives', () => {
  const found = { entry: {}, row: 0, hash: 'h', given: null };
  for (const work of [
    () => labelDocuments(library, [1], null),
    () => new LabelResolver(library, SOURCE, []).copiesOf([1], ['h']),
    () => new LabelResolver(library, SOURCE, []).ofNew(found, 1, new Set([1])),
  ]) {
    const plan = planOf(work);
    expect(plan.scanned).toEqual([]);
    expect(plan.steps.join()).not.toContain('documents_by_source');
  }
  const settling = planOf(() => atOnce(settlingMissing(library, SOURCE, [])));
  expect(settling.steps).toContainEqual(like(/documents_by_content \(content_id=\? AND source_id=\?\)/));
  expect(settling.steps).toContainEqual(like(/documents_by_hash \(hash=\? AND source_id=\?\)/));
  expect(settling.opened).toEqual(expect.arrayContaining(['documents_by_content', 'documents_by_hash']));
});
