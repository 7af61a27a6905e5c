/** The hash of no bytes. */
const EMPTY_FILE = 'e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855';

const noteKey = (row: 'old' | 'new'): string => `coalesce(nullif(${row}.hash, '${EMPTY_FILE}'), ${row}.id)`;

/** The names, cells and notes of those documents are to be indexed again. */
const requeue = (documents: string): string => `
  INSERT INTO unindexed SELECT -id FROM documents WHERE (${documents})
    AND NOT EXISTS (SELECT 1 FROM unindexed WHERE entry = -id);`;

/** What notes, cells and saved searches need, and an index that also holds dates and numbers, without accents. */
export default `
  -- An entry is a text's id, or the negative of a document's. Old entries answer until they are replaced.
  ALTER TABLE unindexed RENAME content_id TO entry;
  INSERT OR IGNORE INTO unindexed SELECT id FROM contents UNION ALL SELECT -id FROM documents;
  -- What they leave behind would slow every search, so the index is then rewritten.
  UPDATE preferences SET must_purge = EXISTS (SELECT 1 FROM contents) OR must_purge;
  UPDATE documents AS d SET (searched_name, sorted_name) = (
    SELECT searched_name(file), sorted_name(file)
    FROM (SELECT coalesce(nullif(d.path, ''), path) AS file FROM sources WHERE id = d.source_id))
  WHERE searched_name GLOB '*[À-ỿ]*';

  CREATE TABLE notes (
    key  ANY PRIMARY KEY,  -- see NOTE_KEY
    text TEXT NOT NULL
  ) STRICT, WITHOUT ROWID;
  CREATE TRIGGER note_added AFTER INSERT ON notes BEGIN ${requeue('hash = new.key OR id = new.key')} END;
  CREATE TRIGGER note_deleted AFTER DELETE ON notes BEGIN
    DELETE FROM search WHERE rowid IN (SELECT -id FROM documents WHERE hash = old.key OR id = old.key);
    ${requeue('hash = old.key OR id = old.key')}
  END;
  -- An edited file keeps its note. If its new bytes have one already, it gets both.
  CREATE TRIGGER noted_file_changed AFTER UPDATE OF hash ON documents
  WHEN old.hash IS NOT new.hash AND EXISTS (SELECT 1 FROM notes WHERE key IN (${noteKey('old')}, ${noteKey('new')})) BEGIN
    INSERT INTO notes SELECT ${noteKey('new')}, text FROM notes WHERE key = ${noteKey('old')}
      ON CONFLICT (key) DO UPDATE SET text = text || char(10) || excluded.text WHERE NOT instr(text, excluded.text);
    DELETE FROM notes WHERE key = ${noteKey('old')} AND key <> ${noteKey('new')}
      AND NOT EXISTS (SELECT 1 FROM documents WHERE hash = key);
    ${requeue('hash = new.hash OR id = new.id')}
  END;

  CREATE TRIGGER document_added AFTER INSERT ON documents BEGIN
    INSERT OR IGNORE INTO unindexed VALUES (-new.id);
  END;
  CREATE TRIGGER document_changed AFTER UPDATE OF searched_name, cells, state ON documents
  WHEN old.searched_name <> new.searched_name OR old.cells IS NOT new.cells OR (old.state = 'removed') <> (new.state = 'removed') BEGIN
    DELETE FROM search WHERE rowid = -old.id;
    ${requeue('id = new.id')}
  END;
  CREATE TRIGGER document_deleted AFTER DELETE ON documents BEGIN
    DELETE FROM search WHERE rowid = -old.id;
    DELETE FROM unindexed WHERE entry = -old.id;
  END;

  CREATE TRIGGER correction_searched AFTER UPDATE OF corrected ON fields BEGIN
    DELETE FROM search WHERE rowid = -new.document_id;
    ${requeue('id = new.document_id')}
  END;

  CREATE TABLE saved_searches (
    id    INTEGER PRIMARY KEY,
    key   TEXT NOT NULL UNIQUE,
    name  TEXT NOT NULL,
    query TEXT NOT NULL,  -- JSON
    class TEXT  -- the name that its class had, by which it is found again after a merge
  ) STRICT;
`;
