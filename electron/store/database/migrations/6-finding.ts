import draws from './6-draws';
import search from './6-search';

export default `
  -- What a person has put in the place of a document's fields, as JSON in the form of fields.found.
  CREATE TABLE corrections (
    document_id INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
    fields      TEXT NOT NULL
  ) STRICT;
  -- Format 5 left this table empty. Now each document has a row, which is filled in the background.
  DROP TABLE fields;
  CREATE TABLE fields (
    document_id  INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
    version      INTEGER NOT NULL DEFAULT 0,  -- of the code that found them; 0 while they are to be found
    found        TEXT,  -- JSON
    stated       TEXT,  -- JSON: what its headers, XML or cells state; null if its file could not be reached
    corrected    TEXT,  -- a copy of its corrections, so that lists need no second join
    shown        TEXT AS (iif(corrected IS NULL, found, json_patch(coalesce(found, '{}'), corrected))),
    date         TEXT AS (shown ->> 'date') STORED,
    cents        INTEGER AS (shown ->> 'cents') STORED,
    currency     TEXT AS (shown ->> 'currency'),
    number       TEXT AS (shown ->> 'number') STORED,
    title        TEXT AS (shown ->> 'title'),
    parties      TEXT AS (shown ->> 'parties') STORED,
    sorted_title TEXT AS (shown ->> 'sortedTitle') STORED,
    sorted_party TEXT AS (shown ->> 'sortedParty') STORED
  ) STRICT;
  INSERT INTO fields (document_id) SELECT id FROM documents;
  CREATE INDEX fields_by_version ON fields (version);
  CREATE INDEX unreached_fields ON fields (document_id) WHERE stated IS NULL AND version > 0;
  CREATE TRIGGER fields_wanted AFTER INSERT ON documents BEGIN INSERT INTO fields (document_id) VALUES (new.id); END;
  CREATE TRIGGER fields_outdated AFTER UPDATE OF content_id, hash, searched_name, cells ON documents
    WHEN (old.content_id, old.hash, old.searched_name, old.cells, old.state = 'removed')
      IS NOT (new.content_id, new.hash, new.searched_name, new.cells, new.state = 'removed')
  BEGIN
    UPDATE fields SET version = 0, found = NULL, stated = NULL WHERE document_id = new.id;
  END;
  CREATE TRIGGER correction_added AFTER INSERT ON corrections BEGIN
    UPDATE fields SET corrected = new.fields WHERE document_id = new.document_id;
  END;
  CREATE TRIGGER correction_dropped AFTER DELETE ON corrections BEGIN
    UPDATE fields SET corrected = NULL WHERE document_id = old.document_id;
  END;
  ${search}
  ${draws}

  -- Rules are joined to their matches, so they are rows. The column for them was never written.
  ALTER TABLE classes DROP rules;
  CREATE TABLE rules (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    field    TEXT NOT NULL,  -- kind, name or text
    value    TEXT NOT NULL,
    UNIQUE (field, value, class_id)
  ) STRICT;
  -- See rules/matches.ts. It may also hold the matches of rules that no class has now.
  CREATE TABLE rule_matches (
    document_id INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    field       TEXT NOT NULL,
    value       TEXT NOT NULL,
    PRIMARY KEY (document_id, field, value)
  ) STRICT, WITHOUT ROWID;
  -- The kinds and endings for which a person wants no rule offered.
  CREATE TABLE declined_kinds (value TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

  -- Of a document with scanned pages: 'unread', 'begun', or the OCR that has read them all, 'tesseract' or 'pack'.
  ALTER TABLE documents ADD scans TEXT;
  UPDATE documents SET scans = 'unread' WHERE reason = 'needs-ocr';
  -- OCR used to be turned on for a source, and what it found stayed with the bytes.
  UPDATE documents SET scans = 'tesseract' WHERE row = 0 AND (reason = 'illegible' OR reason IS NULL AND hash IN (
    SELECT hash FROM documents WHERE type IN ('png', 'jpg', 'jpeg', 'gif', 'tif', 'tiff', 'bmp', 'webp')
      OR type NOT IN ('txt', 'text', 'md', 'log', 'csv', 'tsv', 'jsonl', 'html', 'htm', 'xml', 'xls', 'xlsx')
        AND source_id IN (SELECT id FROM sources WHERE choice ->> 'ocr')));
  UPDATE sources SET choice = json_remove(choice, '$.ocr') WHERE choice -> 'ocr' IS NOT NULL;
  CREATE INDEX waiting_scans ON documents (scans) WHERE scans IN ('unread', 'begun');
  CREATE INDEX read_scans ON documents (scans) WHERE scans IN ('tesseract', 'pack');

  ALTER TABLE documents ADD plain_name TEXT;  -- a file's name without marks such as v2 or (1)
  UPDATE documents SET plain_name = plain_name(coalesce(nullif(path, ''), (SELECT path FROM sources WHERE id = source_id)))
  WHERE row = 0;
  CREATE INDEX documents_by_plain_name ON documents (plain_name, source_id) WHERE plain_name IS NOT NULL;
  -- The names that filings gave, as plain names. Models read the former name instead.
  CREATE TABLE given_names (key TEXT PRIMARY KEY, former TEXT NOT NULL) STRICT, WITHOUT ROWID;
  ALTER TABLE preferences ADD naming TEXT;  -- JSON: which files the last filing renamed, and by what pattern

  -- It was unticked when its group was named: not of that class, and of which other nobody has said.
  ALTER TABLE group_members ADD is_unticked INTEGER NOT NULL DEFAULT 0;

  -- See filings/unattended.ts.
  CREATE TABLE unattended_inboxes (
    source_id INTEGER PRIMARY KEY REFERENCES sources ON DELETE CASCADE,
    settings  TEXT NOT NULL  -- JSON
  ) STRICT;
  CREATE TABLE arrivals (
    document_id INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
    stamp       TEXT,
    since       INTEGER,  -- when the file was first seen with that stamp
    is_left_out INTEGER NOT NULL DEFAULT 0  -- a person unticked it in a filing's preview
  ) STRICT;
  -- Every file that a filing has moved or copied, whether or not that was undone.
  CREATE TABLE past_steps (
    hash        TEXT NOT NULL,
    aside_path  TEXT NOT NULL,  -- where it was set aside; empty if it was filed
    size        INTEGER,
    document_id INTEGER NOT NULL,
    PRIMARY KEY (hash, aside_path, document_id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX past_steps_by_document ON past_steps (document_id);
  CREATE INDEX past_steps_by_size ON past_steps (size);
  INSERT OR IGNORE INTO past_steps SELECT hash, '', NULL, coalesce(document_id, 0) FROM filed_files;
  ALTER TABLE filings ADD is_unattended INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE filings ADD is_news INTEGER NOT NULL DEFAULT 0;  -- it was unattended, and has not been seen
`;
