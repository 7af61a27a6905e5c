export default `
  CREATE TABLE new_sources (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    role        TEXT NOT NULL CHECK (role IN ('sorted', 'batch', 'test')),
    path        TEXT NOT NULL,
    choice      TEXT NOT NULL,  -- JSON: how it was read
    modified    REAL NOT NULL,  -- the file's or folder's time, when it was read
    passed_over INTEGER NOT NULL,
    complete    INTEGER NOT NULL DEFAULT 0,  -- 0 until it has been read to the end
    model_id    INTEGER REFERENCES models ON DELETE SET NULL,  -- the model whose results a batch shows
    resumes     INTEGER NOT NULL DEFAULT 0,  -- 1 while a job has it, and so after a crash
    watched     INTEGER NOT NULL DEFAULT 0,
    closed      INTEGER NOT NULL DEFAULT 0,  -- a removed batch, kept for its confirmed documents
    UNIQUE (role, path)
  ) STRICT;
  INSERT INTO new_sources SELECT *, 0, 0, 0 FROM sources;
  DROP TABLE sources;
  ALTER TABLE new_sources RENAME TO sources;

  ALTER TABLE models ADD name TEXT;
  ALTER TABLE classes ADD made INTEGER NOT NULL DEFAULT 0;  -- by a person, so it stays while empty

  -- Folders and models still use the names that classes had before they were renamed, merged or deleted.
  CREATE TABLE former_names (
    key      TEXT PRIMARY KEY,
    class_id INTEGER REFERENCES classes ON DELETE SET NULL
  ) STRICT, WITHOUT ROWID;

  ALTER TABLE documents ADD given TEXT;  -- the label of its folder or cell
  ALTER TABLE documents ADD stamp TEXT;  -- the file's size and time, when it was read
  ALTER TABLE documents ADD missing INTEGER NOT NULL DEFAULT 0;  -- 1 if gone; 2 while a scan has yet to find it
  ALTER TABLE documents ADD decided INTEGER NOT NULL DEFAULT 0;  -- class_id was set in the app
  ALTER TABLE documents ADD labelled_at INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE documents ADD former_hash TEXT;  -- with the reason 'removed': how a rescan knows to leave it out
  ALTER TABLE documents ADD filed_as TEXT;
  ALTER TABLE documents ADD filed_to TEXT;
  ALTER TABLE documents ADD filing_id INTEGER;
  ALTER TABLE documents ADD searched_name TEXT NOT NULL DEFAULT '';
  ALTER TABLE documents ADD sorted_name TEXT NOT NULL DEFAULT '';
  ALTER TABLE documents ADD type TEXT NOT NULL DEFAULT '';
  UPDATE documents SET
    given = (SELECT name FROM classes WHERE id = class_id),
    (searched_name, sorted_name, type) = (
      SELECT iif(row, '', searched_name(file)), sorted_name(file), file_type(file)
      FROM (SELECT coalesce(nullif(documents.path, ''), s.path) AS file FROM sources AS s WHERE s.id = source_id));
  -- They also hold what says whether a document is in the library, so that sorting reads nothing else.
  CREATE INDEX documents_by_name ON documents (sorted_name, row, id, source_id, reason, class_id, content_id, type);
  CREATE INDEX documents_by_type ON documents (type, sorted_name, row, id, source_id, reason, class_id, content_id);
  -- A table can hold one text many thousand times, and a scan must not go through them all for each.
  CREATE INDEX sought_documents ON documents (content_id, source_id) WHERE missing;
  CREATE INDEX settled_documents ON documents (content_id, decided) WHERE decided OR filed_as IS NOT NULL;
  CREATE INDEX removed_documents ON documents (former_hash) WHERE former_hash IS NOT NULL;

  -- The index is filled in the background, from the texts that wait in unindexed.
  CREATE VIRTUAL TABLE search USING fts5 (tokens, content = '', contentless_delete = 1, tokenize = 'ascii');
  CREATE TABLE unindexed (content_id INTEGER PRIMARY KEY) STRICT;
  INSERT INTO unindexed SELECT id FROM contents;
  CREATE TRIGGER content_added AFTER INSERT ON contents BEGIN
    INSERT INTO unindexed VALUES (new.id);
  END;
  CREATE TRIGGER content_deleted AFTER DELETE ON contents BEGIN
    DELETE FROM search WHERE rowid = old.id;
    DELETE FROM unindexed WHERE content_id = old.id;
  END;
  ALTER TABLE preferences ADD must_purge INTEGER NOT NULL DEFAULT 0;  -- the index still holds removed text

  -- Each text's terms under the rule last trained with, so that retraining counts only new texts.
  CREATE TABLE counts (
    content_id INTEGER PRIMARY KEY REFERENCES contents ON DELETE CASCADE,
    rule       TEXT NOT NULL,
    data       BLOB NOT NULL
  ) STRICT;

  -- The journal in the target folder is the record; this is what the library last read there.
  CREATE TABLE filings (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    journal    TEXT NOT NULL UNIQUE,
    stamp      TEXT,
    summary    TEXT  -- JSON
  ) STRICT;

  -- Only in a backup, which is one file.
  CREATE TABLE packed_models (
    model_id INTEGER PRIMARY KEY REFERENCES models ON DELETE CASCADE,
    bytes    BLOB NOT NULL
  ) STRICT;

  -- A model's scores on a test source. Its documents' results are in held_out.
  CREATE TABLE evaluations (
    model_id  INTEGER NOT NULL REFERENCES models ON DELETE CASCADE,
    source_id INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
    result    TEXT NOT NULL,  -- JSON
    PRIMARY KEY (model_id, source_id)
  ) STRICT;

  -- Labels that a model fitted without the document disagrees with.
  CREATE TABLE suspects (
    document_id  INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
    doubted_id   INTEGER NOT NULL,  -- classes, as they were then
    suggested_id INTEGER NOT NULL,
    confidence   REAL NOT NULL
  ) STRICT;

  CREATE TABLE copies (
    document_id INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
    family      INTEGER NOT NULL  -- shared by copies and near copies
  ) STRICT;

  -- The latest comparison of methods, health check and learning curve.
  CREATE TABLE findings (
    name   TEXT PRIMARY KEY,
    result TEXT NOT NULL  -- JSON
  ) STRICT;
  INSERT INTO findings SELECT 'comparison', result FROM comparison;
  DROP TABLE comparison;
`;
