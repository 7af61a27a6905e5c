// Parts the one row that held a document's place, label, prediction and filing into a table for each.
export default `
  CREATE TABLE new_documents (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    source_id     INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
    -- Where it is or, if it is missing, where it was last. Another document may be there now.
    path          TEXT NOT NULL,  -- relative to the source, with /; empty when the source is the file
    row           INTEGER NOT NULL,  -- 0 for a whole file
    -- A removed document has lost its text, and keeps its row so that a rescan leaves its file out.
    state         TEXT NOT NULL DEFAULT 'present' CHECK (state = 'present' OR state = 'missing' OR state = 'removed'),
    content_id    INTEGER REFERENCES contents,
    reason        TEXT,  -- why no text could be read
    read_by       INTEGER NOT NULL,  -- the version of the readers
    decided       INTEGER NOT NULL DEFAULT 0,  -- a person chose its labels, or chose none
    class_id      INTEGER,  -- a copy of its first label, so that lists are sorted and counted without a join
    labelled_at   INTEGER NOT NULL DEFAULT 0,  -- when there was last something new to learn from it
    given         TEXT,  -- JSON: the names of the classes that its folder or cell gives
    filed_as      TEXT,  -- its class folder, if it lies there only because a model filed it
    searched_name TEXT NOT NULL,
    sorted_name   TEXT NOT NULL,
    type          TEXT NOT NULL,
    -- A file is known by the hash of its bytes, which is taken again when its stamp or inode changes.
    hash          TEXT,  -- SHA-256; null for a row, and for a file that is not hashed yet or is too large
    stamp         TEXT,  -- size and time
    inode         TEXT,
    text_hash     TEXT,  -- of the text that a removed document had
    cells         TEXT,  -- JSON: a row's other cells
    successor_id  INTEGER  -- if a filing moved it from a batch into a sorted source, the document that its file is there
  ) STRICT;
  -- Format 2 coded "missing" as 1, and gave a negative row to a document whose place another had taken.
  INSERT INTO new_documents (id, source_id, path, row, state, content_id, reason, read_by, decided, class_id,
    labelled_at, given, filed_as, searched_name, sorted_name, type, stamp, text_hash)
  SELECT d.id, source_id, d.path, iif(row < 0, searched_name = '', row),
    CASE WHEN reason = 'removed' THEN 'removed' WHEN missing = 1 OR row < 0 THEN 'missing' ELSE 'present' END,
    content_id, nullif(reason, 'removed'), 1, decided, class_id, labelled_at,
    iif(given IS NULL, NULL, json_array(given)), iif(role = 'sorted', filed_as, NULL),
    searched_name, sorted_name, type, stamp, former_hash
  FROM documents AS d JOIN sources AS s ON s.id = source_id;
  -- Journals hold the ids of documents, so none may be given out again.
  DELETE FROM sqlite_sequence WHERE name = 'new_documents';
  INSERT INTO sqlite_sequence SELECT 'new_documents', seq FROM sqlite_sequence WHERE name = 'documents';

  -- Only ever what a person decided: in the app, or by sorting a file or filling in a cell. Never a prediction.
  CREATE TABLE labels (
    document_id INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    class_id    INTEGER NOT NULL REFERENCES classes,
    position    INTEGER NOT NULL,  -- among the document's labels, from 0
    origin      TEXT NOT NULL CHECK (origin = 'folder' OR origin = 'cell' OR origin = 'person'),
    PRIMARY KEY (document_id, class_id)
  ) STRICT, WITHOUT ROWID;
  INSERT INTO labels SELECT id, class_id, 0, CASE WHEN decided THEN 'person' WHEN row THEN 'cell' ELSE 'folder' END
  FROM new_documents WHERE class_id IS NOT NULL;
  CREATE INDEX labels_by_class ON labels (class_id);
  CREATE INDEX further_labels ON labels (document_id, class_id) WHERE position > 0;

  -- The class that each name in a source stands for. An empty class folder has a row too, so that it is shown.
  CREATE TABLE new_source_classes (
    source_id INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
    key       TEXT NOT NULL,
    class_id  INTEGER REFERENCES classes,  -- null if a person deleted the class
    name      TEXT NOT NULL,
    named_at  INTEGER NOT NULL,
    PRIMARY KEY (source_id, key)
  ) STRICT, WITHOUT ROWID;
  INSERT OR IGNORE INTO new_source_classes
  SELECT source_id, key, known.class_id, given, 0
  FROM (SELECT DISTINCT source_id, given FROM documents WHERE given IS NOT NULL
          AND source_id IN (SELECT id FROM sources WHERE role = 'sorted'))
  JOIN (SELECT key, id AS class_id FROM classes UNION ALL SELECT key, class_id FROM former_names) AS known
    ON key = class_key(given);
  INSERT OR IGNORE INTO new_source_classes
  SELECT source_id, key, id, name, 0 FROM source_classes JOIN classes ON id = class_id;
  DROP TABLE source_classes;
  ALTER TABLE new_source_classes RENAME TO source_classes;
  DELETE FROM former_names WHERE class_id IS NULL;

  -- What a model said of a document's text and file name. It is dropped when either changes.
  CREATE TABLE new_predictions (
    document_id INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    model_id    INTEGER NOT NULL REFERENCES models ON DELETE CASCADE,
    label       TEXT NOT NULL,  -- the likeliest class, as the model names it
    confidence  REAL NOT NULL,
    familiar    INTEGER NOT NULL,  -- 0 if it resembles no class, or is a stray in its batch
    other_labels TEXT,  -- JSON: its further classes, from a model that gives several
    by_name     INTEGER,  -- 1 if its file name counted
    rest_confidence REAL,  -- without a passage that examples share, if it holds one
    branch_confidences TEXT,  -- JSON, where classes are nested: of its branch at each depth
    branches    TEXT,  -- JSON, once assessed: those branches, each with the precision up to which it is sure
    trust       REAL,  -- its chance of being right in this batch; null until the batch has been assessed
    PRIMARY KEY (document_id, model_id)
  ) STRICT, WITHOUT ROWID;
  INSERT INTO new_predictions SELECT d.id, p.model_id, label, confidence, familiar, NULL, NULL, NULL, NULL, NULL, confidence * familiar
  FROM documents AS d JOIN sources AS s ON s.id = source_id
  JOIN predictions AS p ON p.content_id = d.content_id AND p.model_id = s.model_id;
  DROP TABLE predictions;
  ALTER TABLE new_predictions RENAME TO predictions;

  -- What a batch's threshold is worked out from, at any precision.
  CREATE TABLE batch_evidence (
    source_id INTEGER PRIMARY KEY REFERENCES sources ON DELETE CASCADE,
    model_id  INTEGER NOT NULL REFERENCES models ON DELETE CASCADE,
    evidence  TEXT NOT NULL  -- JSON: the held-out documents, their mistakes and the batch, counted by trust
  ) STRICT;

  -- The documents drawn for a batch's spot check. The answers are their labels.
  CREATE TABLE spot_checks (
    position    INTEGER PRIMARY KEY,
    batch_id    INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
    document_id INTEGER NOT NULL UNIQUE REFERENCES documents ON DELETE CASCADE,
    model_id    INTEGER NOT NULL,  -- the batch's model at the draw, which cannot have been trained on the answer
    last_id     INTEGER NOT NULL  -- documents with higher ids came after the draw
  ) STRICT;

  -- What each model says of a sample of the documents at hand, from which its accuracy on them is estimated.
  CREATE TABLE sample_guesses (
    model_id INTEGER PRIMARY KEY REFERENCES models ON DELETE CASCADE,
    sample   TEXT NOT NULL,  -- a hash of the sample
    guesses  TEXT NOT NULL  -- JSON: [label, trust] for each document
  ) STRICT;

  -- The bytes that each filing put at a path. A document is filed while an intact one has its hash.
  CREATE TABLE filed_files (
    filing_id   INTEGER NOT NULL REFERENCES filings ON DELETE CASCADE,
    path        TEXT NOT NULL,
    hash        TEXT NOT NULL,
    label       TEXT NOT NULL,
    by_person   INTEGER NOT NULL,
    document_id INTEGER,
    stamp       TEXT,  -- of the file at that path when it was last checked; null if there was none
    intact      INTEGER NOT NULL,  -- it had those bytes then
    PRIMARY KEY (filing_id, path)
  ) STRICT;
  CREATE INDEX filed_files_by_hash ON filed_files (hash, intact);
  -- The hashes are in the journals, so those are all read again.
  UPDATE filings SET stamp = NULL;

  -- Search now keeps symbols such as + and %, so names are folded again and texts indexed again.
  UPDATE new_documents SET searched_name = searched_name(coalesce(nullif(path, ''), (SELECT path FROM sources WHERE id = source_id)))
  WHERE row = 0;
  INSERT OR IGNORE INTO unindexed SELECT id FROM contents;

  DROP TABLE documents;
  ALTER TABLE new_documents RENAME TO documents;
  CREATE INDEX documents_by_content ON documents (content_id);
  CREATE INDEX documents_by_hash ON documents (hash) WHERE hash IS NOT NULL;
  -- A table can hold one text many thousand times, and a new copy looks only for those that a person has labelled.
  CREATE INDEX decided_documents ON documents (content_id) WHERE decided;
  -- These three hold all that counting and sorting need, so that neither reads the table.
  CREATE INDEX documents_by_source ON documents (source_id, class_id, state, reason, type, decided, filed_as, labelled_at);
  CREATE INDEX documents_by_name ON documents (sorted_name, row, id, source_id, state, class_id, content_id, type);
  CREATE INDEX documents_by_type ON documents (type, sorted_name, row, id, source_id, state, class_id, content_id);

  -- These five are JSON, and only for documents with several labels.
  ALTER TABLE held_out ADD other_actual TEXT;  -- its further labels, as they were then
  ALTER TABLE held_out ADD other_predicted TEXT;  -- its further classes
  ALTER TABLE held_out ADD cells TEXT;  -- the [actual, predicted] cells of the confusion matrix that it counts in
  CREATE INDEX held_out_in_several_cells ON held_out (model_id) WHERE cells IS NOT NULL;
  ALTER TABLE suspects ADD other_suggested TEXT;  -- the names of the further classes suggested
  ALTER TABLE suspects ADD doubted_ids TEXT;  -- all the document's classes, as they were then

  ALTER TABLE models ADD imported INTEGER NOT NULL DEFAULT 0;  -- it was not trained in this library
  UPDATE models SET imported = seconds = 0;
  ALTER TABLE sources ADD reading TEXT;  -- JSON: the sheet and columns that a table was read by
  ALTER TABLE sources ADD read_at INTEGER NOT NULL DEFAULT 0;  -- when a rescan last wrote to it

  -- Groups of like documents in a batch. Being in one is no label.
  CREATE TABLE document_groups (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    batch_id   INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
    position   INTEGER NOT NULL,  -- the parts of a group that was split share its position
    words      TEXT NOT NULL,  -- JSON
    of_misfits INTEGER NOT NULL,  -- it was found among documents that fit no class
    state      TEXT NOT NULL DEFAULT 'open' CHECK (state = 'open' OR state = 'named' OR state = 'skipped')
  ) STRICT;
  CREATE TABLE group_members (
    document_id INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
    group_id    INTEGER NOT NULL REFERENCES document_groups ON DELETE CASCADE,
    position    INTEGER NOT NULL  -- from 0, the most typical
  ) STRICT;
  CREATE INDEX members_by_group ON group_members (group_id, position);

  ALTER TABLE predictions ADD queued INTEGER;  -- its place among the documents to be reviewed first
  ALTER TABLE models ADD interim INTEGER NOT NULL DEFAULT 0;  -- it was learned in the background, and goes when unused
  -- What an interim model changed in the batch that was being reviewed.
  CREATE TABLE lessons (
    model_id     INTEGER PRIMARY KEY REFERENCES models ON DELETE CASCADE,
    batch_id     INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
    base_id      INTEGER,  -- the model that was in use while it was learned
    decisions    INTEGER NOT NULL,  -- new labels
    changed      INTEGER NOT NULL,  -- open documents that got another class
    gained       INTEGER NOT NULL,  -- how many more are sure
    level_rounds INTEGER NOT NULL,  -- how many models in a row, up to this one, changed next to nothing
    evidence     TEXT  -- for batch_evidence, while the model waits to be shown
  ) STRICT;
`;
