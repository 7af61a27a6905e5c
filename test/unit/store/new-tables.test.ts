// The query cache and undo must serve queries and tables that they were never told about.
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { atOnce } from '../../../electron/store/steps';
import { History } from '../../../electron/store/database/history';
import { Library } from '../../../electron/store/database/library';
import { MIGRATIONS } from '../../../electron/store/database/migrations';
import { amongChosen, countKept } from '../../../electron/store/queries/kept';
import { folderOf } from '../../support/files';

const NEW_TABLES = `
  CREATE TABLE shelves (id INTEGER PRIMARY KEY, is_open INTEGER) STRICT;
  CREATE TABLE remarks (
    document_id INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
    shelf_id    INTEGER REFERENCES shelves ON DELETE CASCADE,
    text        TEXT
  ) STRICT;
  CREATE TABLE keyless (word TEXT) STRICT;
  CREATE VIEW open_shelves AS SELECT id FROM shelves WHERE is_open;

  INSERT INTO sources (id, role, path, choice, modified, passed_over) VALUES (1, 'sorted', '/sorted', '{}', 0, 0);
  INSERT INTO documents (id, source_id, path, row, reason, read_by, searched_name, sorted_name, type)
  SELECT value, 1, value, 0, 'empty', 1, '', '', 'txt' FROM json_each('[1, 2, 3, 4]');
  INSERT INTO shelves VALUES (1, 1), (2, 1);
  INSERT INTO remarks VALUES (1, 1, 'a'), (2, 1, 'b'), (3, 2, 'c'), (4, NULL, 'd');
  INSERT INTO keyless VALUES ('x'), ('x'), ('y')`;

function open() {
  const library = new Library(join(folderOf(), 'new.guileidb'), { migrations: [...MIGRATIONS, NEW_TABLES] });
  onTestFinished(() => library.close());
  const history = new History(library);
  const edit = (sql, ids) => history.record('label', () => library.exec(sql), ids);
  return { library, history, edit };
}

it.each([
  'documents',
  'documents AS paper',
  '"documents" p',
  'DOCUMENTS\n  AS d',
  '(SELECT * FROM documents)',
])('narrows %j to the edited documents', (from) => {
  const { library } = open();
  expect(library.number(amongChosen(`SELECT count(*) FROM ${from}`), '[2, 3]')).toBe(2);
});

it('corrects a count for a document’s own rows, and makes it afresh when a shared table changes', () => {
  const { library, history, edit } = open();
  const from = 'documents AS paper, remarks WHERE document_id = paper.id AND shelf_id IN open_shelves';
  const count = () => countKept(library, 'on open shelves', from);
  const computed = vi.spyOn(library, 'noteTablesRead');
  expect(count()).toBe(3);
  edit('DELETE FROM remarks WHERE document_id = 1', [1]);
  expect(count()).toBe(2);
  edit('DELETE FROM keyless', []);
  expect(count()).toBe(2);
  expect(computed).toHaveBeenCalledTimes(1);

  edit('UPDATE shelves SET is_open = 0 WHERE id = 2', []);
  expect(count()).toBe(1);
  atOnce(history.undoing());
  expect(count()).toBe(2);
  edit('DELETE FROM shelves WHERE id = 1', [4]);
  expect(count()).toBe(1);
});

it.each([
  "UPDATE remarks SET text = 'it''s'",
  "INSERT OR REPLACE INTO remarks VALUES (1, 2, 'new')",
  'DELETE FROM shelves',
  'DELETE FROM documents',
  "DELETE FROM keyless WHERE rowid = 1; INSERT INTO keyless VALUES ('x'); UPDATE keyless SET word = 'z'",
])('undoes %s', (sql) => {
  const { library, history, edit } = open();
  const rows = () =>
    ['shelves', 'remarks', 'keyless'].map((name) => library.all(`SELECT rowid, * FROM ${name}`));
  const before = rows();
  edit(sql);
  expect(rows()).not.toEqual(before);
  atOnce(history.undoing());
  expect(rows()).toEqual(before);
});

it('restores no row whose owner has gone since the edit', () => {
  const { library, history, edit } = open();
  edit('DELETE FROM remarks');
  library.exec('DELETE FROM documents WHERE id = 1; DELETE FROM shelves WHERE id = 2');
  atOnce(history.undoing());
  expect(library.ids('SELECT document_id AS id FROM remarks')).toEqual([2, 4]);
});
