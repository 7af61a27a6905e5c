import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, it } from 'vitest';
import { Library } from '../../../electron/store/database/library';
import { MIGRATIONS } from '../../../electron/store/database/migrations';
import { fileOf, folderOf } from '../../support/files';

function libraryWithClass() {
  const library = new Library(join(folderOf(), 'a.guileidb'));
  library.run("INSERT INTO classes (key, name) VALUES ('k', '合同')");
  library.close();
  return library.path;
}

it('migrates an older library with its data, after which older code refuses it by name', () => {
  const path = libraryWithClass();
  const library = new Library(path, {
    migrations: [...MIGRATIONS, "ALTER TABLE classes ADD colour TEXT DEFAULT 'red'"],
  });
  expect(library.get('SELECT name, colour FROM classes')).toEqual({ name: '合同', colour: 'red' });
  library.close();
  expect(() => new Library(path)).toThrow(/made by a newer Guilei/);
});

it('leaves the library as it was when a migration fails', () => {
  const path = libraryWithClass();
  expect(() => new Library(path, { migrations: [...MIGRATIONS, 'DELETE FROM classes; NOT SQL'] })).toThrow();
  const library = new Library(path);
  expect(library.number('SELECT count(*) FROM classes')).toBe(1);
  library.close();
});

it('refuses, and does not touch, a file that is not a library', () => {
  const database = join(folderOf(), 'other.db');
  const other = new DatabaseSync(database);
  other.exec('CREATE TABLE theirs (x)');
  other.close();
  for (const path of [database, fileOf('notes.txt', 'my notes '.repeat(100))]) {
    const before = readFileSync(path);
    expect(() => new Library(path)).toThrow(/is not a Guilei library/);
    expect(readFileSync(path)).toEqual(before);
  }
});
