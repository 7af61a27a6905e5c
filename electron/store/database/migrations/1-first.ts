export default `
  CREATE TABLE classes (
    id   INTEGER PRIMARY KEY AUTOINCREMENT,
    key  TEXT NOT NULL UNIQUE,  -- the name with space, width and letter case folded
    name TEXT NOT NULL
  ) STRICT;

  CREATE TABLE models (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    file       TEXT NOT NULL UNIQUE,  -- a name in the folder of models beside the library
    method     TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    seconds    REAL NOT NULL,
    documents  INTEGER NOT NULL,
    classes    INTEGER NOT NULL,
    metrics    TEXT NOT NULL,  -- JSON, from held-out documents
    details    TEXT NOT NULL,  -- JSON: options and class weights
    active     INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE UNIQUE INDEX one_active_model ON models (active) WHERE active;

  CREATE TABLE sources (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    role     TEXT NOT NULL CHECK (role IN ('sorted', 'batch')),
    path     TEXT NOT NULL,
    choice   TEXT NOT NULL,  -- JSON: how it was read
    modified REAL NOT NULL,  -- the file's or folder's time, when it was read
    passed_over INTEGER NOT NULL,
    complete INTEGER NOT NULL DEFAULT 0,  -- 0 until it has been read to the end
    model_id INTEGER REFERENCES models ON DELETE SET NULL,  -- the model that classified a batch
    UNIQUE (role, path)
  ) STRICT;

  -- The classes that a source names, so that an empty class folder is still shown.
  CREATE TABLE source_classes (
    source_id INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
    class_id  INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    PRIMARY KEY (source_id, class_id)
  ) STRICT, WITHOUT ROWID;

  -- Each distinct text once, however many files hold it.
  CREATE TABLE contents (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    hash       TEXT NOT NULL UNIQUE,  -- SHA-256 of the text
    characters INTEGER NOT NULL,
    excerpt    TEXT NOT NULL,
    text       TEXT NOT NULL  -- last, so that lists need not read past it
  ) STRICT;

  CREATE TABLE documents (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    source_id  INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
    path       TEXT NOT NULL,  -- relative to the source, with /; empty when the source is the file
    row        INTEGER NOT NULL,  -- 0 for a whole file
    content_id INTEGER REFERENCES contents,
    reason     TEXT,  -- why there is no content
    class_id   INTEGER REFERENCES classes,  -- only ever a person's label, never a prediction
    UNIQUE (source_id, path, row),
    CHECK ((content_id IS NULL) <> (reason IS NULL))
  ) STRICT;
  CREATE INDEX documents_by_class ON documents (class_id, reason);
  CREATE INDEX documents_by_content ON documents (content_id);

  -- By content, so that a prediction follows a file that is moved or copied.
  CREATE TABLE predictions (
    content_id INTEGER NOT NULL REFERENCES contents ON DELETE CASCADE,
    model_id   INTEGER NOT NULL REFERENCES models ON DELETE CASCADE,
    label      TEXT NOT NULL,
    confidence REAL NOT NULL,
    familiar   INTEGER NOT NULL,  -- 0 if it resembles no class
    PRIMARY KEY (content_id, model_id)
  ) STRICT, WITHOUT ROWID;

  -- The documents behind each cell of a model's confusion matrix.
  CREATE TABLE held_out (
    document_id INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    model_id    INTEGER NOT NULL REFERENCES models ON DELETE CASCADE,
    actual      TEXT NOT NULL,
    predicted   TEXT NOT NULL,
    confidence  REAL NOT NULL,
    PRIMARY KEY (document_id, model_id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX held_out_by_cell ON held_out (model_id, actual, predicted, confidence);

  -- What each model can promise at each precision, so that changing the precision classifies nothing again.
  CREATE TABLE assurances (
    model_id     INTEGER NOT NULL REFERENCES models ON DELETE CASCADE,
    percent      INTEGER NOT NULL,
    threshold    REAL,
    obstacle     TEXT,
    review_share REAL NOT NULL,
    PRIMARY KEY (model_id, percent)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE preferences (
    id         INTEGER PRIMARY KEY CHECK (id = 1),
    percent    INTEGER NOT NULL,  -- the precision asked of "sure"
    word_lists TEXT NOT NULL  -- JSON
  ) STRICT;
  INSERT INTO preferences VALUES (1, 95, '{"userWords":[],"stopWords":[]}');

  -- The latest comparison of methods.
  CREATE TABLE comparison (
    id     INTEGER PRIMARY KEY CHECK (id = 1),
    result TEXT NOT NULL  -- JSON
  ) STRICT;
  `;
