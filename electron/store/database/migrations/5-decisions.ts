/** Marks each label that a model learned from the document of `row` as withdrawn, unless the document still has it. */
const recheckLearned = (row: 'old' | 'new'): string => `
  UPDATE learned_labels SET withdrawn = NOT EXISTS (
    SELECT 1 FROM model_classes AS m CROSS JOIN labels AS l ON l.document_id = learned_labels.document_id
    WHERE m.id = model_class_id AND (l.class_id = (SELECT id FROM classes WHERE key = m.key)
      OR l.class_id = (SELECT class_id FROM former_names WHERE key = m.key)))
  WHERE document_id = ${row}.document_id;`;

/** Copies onto each of those documents the class that its own filed file lies under, if that file is intact. */
const recheckFiled = (ids: string): string => `
  UPDATE documents SET filed_under = (
    SELECT coalesce(found_label, label) FROM filed_files AS f
    WHERE f.hash = documents.hash AND f.intact = 1 AND f.document_id = documents.id ORDER BY f.rowid DESC)
  WHERE id IN (${ids});`;

export default `
  ALTER TABLE classes ADD description TEXT;  -- null unless it is on the class list
  ALTER TABLE models ADD list_digest TEXT;  -- of the class list that it learned; null if its method learns none
  UPDATE models SET list_digest = '' WHERE method = 'auto' AND NOT imported;

  CREATE TABLE model_classes (
    id       INTEGER PRIMARY KEY,
    model_id INTEGER NOT NULL REFERENCES models ON DELETE CASCADE,
    label    TEXT NOT NULL,  -- as the model names it
    key      TEXT NOT NULL,
    is_gone  INTEGER NOT NULL DEFAULT 0,  -- a person deleted the class, or gave its name to another
    UNIQUE (model_id, label)
  ) STRICT;

  -- The labels that each model was trained on. A row outlives its document, since the model has still learned from it.
  CREATE TABLE learned_labels (
    document_id    INTEGER NOT NULL,
    model_class_id INTEGER NOT NULL,
    withdrawn      INTEGER NOT NULL,
    PRIMARY KEY (document_id, model_class_id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX withdrawn_labels ON learned_labels (model_class_id) WHERE withdrawn;

  -- Triggers keep it true however a label changes: by an edit, an undo or a rescan.
  CREATE TRIGGER label_added AFTER INSERT ON labels BEGIN ${recheckLearned('new')} END;
  CREATE TRIGGER label_changed AFTER UPDATE OF class_id ON labels BEGIN ${recheckLearned('new')} END;
  CREATE TRIGGER label_dropped AFTER DELETE ON labels WHEN EXISTS (SELECT 1 FROM documents WHERE id = old.document_id)
    BEGIN ${recheckLearned('old')} END;
  -- A renaming keeps the old name as a former one, but its undo does not.
  CREATE TRIGGER class_renamed AFTER UPDATE OF key ON classes WHEN old.key <> new.key BEGIN
    UPDATE model_classes SET is_gone = 1 WHERE key = old.key AND key NOT IN (SELECT key FROM former_names);
  END;
  CREATE TRIGGER model_deleted BEFORE DELETE ON models BEGIN
    DELETE FROM learned_labels WHERE model_class_id IN (SELECT id FROM model_classes WHERE model_id = old.id);
  END;

  -- Of an earlier model's labels, those that it held out are known.
  CREATE TEMP TABLE taught AS
  SELECT document_id, model_id, value AS label
  FROM held_out JOIN documents AS d ON d.id = document_id, json_each(json_insert(coalesce(other_actual, '[]'), '$[#]', actual))
  WHERE source_id NOT IN (SELECT id FROM sources WHERE role = 'test');
  INSERT INTO model_classes (model_id, label, key)
  SELECT model_id, label, class_key(label)
  FROM (SELECT model_id, label FROM taught UNION SELECT model_id, label FROM predictions);
  UPDATE model_classes SET is_gone = 1 WHERE model_id IN (SELECT id FROM models WHERE NOT imported)
    AND key NOT IN (SELECT key FROM classes UNION SELECT key FROM former_names) AND EXISTS (SELECT 1 FROM classes);
  INSERT OR IGNORE INTO learned_labels
  SELECT document_id, m.id, NOT EXISTS (
    SELECT 1 FROM labels AS l WHERE l.document_id = t.document_id AND l.class_id IN (
      SELECT id FROM classes WHERE key = m.key UNION ALL SELECT class_id FROM former_names WHERE key = m.key))
  FROM (SELECT *, class_key(label) AS key FROM taught) AS t JOIN model_classes AS m USING (model_id, key);
  DROP TABLE taught;

  -- It has the classes that it was given by naming its group, and follows if the group is named again.
  ALTER TABLE group_members ADD is_named INTEGER NOT NULL DEFAULT 0;
  -- In earlier libraries, those are the group's first five that have the commonest class among them.
  WITH shown AS MATERIALIZED (
    SELECT document_id, group_id, class_id FROM group_members AS m JOIN documents AS d ON d.id = document_id
    WHERE m.position < 5 AND class_id IS NOT NULL AND group_id IN (SELECT id FROM document_groups WHERE state = 'named'))
  UPDATE group_members SET is_named = 1 WHERE document_id IN (
    SELECT document_id FROM shown AS s WHERE class_id = (
      SELECT class_id FROM shown WHERE group_id = s.group_id GROUP BY 1 ORDER BY count(*) DESC LIMIT 1));

  -- The files that a filing left, which its journal no longer keeps. Those of earlier journals are read from there.
  CREATE TABLE unfiled_files (
    filing_id INTEGER NOT NULL REFERENCES filings ON DELETE CASCADE,
    path      TEXT NOT NULL,
    reason    TEXT NOT NULL,
    detail    TEXT,  -- the system's code, if it was tried and failed
    PRIMARY KEY (filing_id, path)
  ) STRICT, WITHOUT ROWID;
  UPDATE filings SET stamp = NULL;

  ALTER TABLE sources ADD roles TEXT;  -- JSON: its folders' roles. Null until this version has listed it

  ALTER TABLE documents ADD sheet TEXT;  -- a row's, in a table of several sheets
  -- A table's sheets are remembered. Only the one sheet of a workbook went unnamed, so none was left out there.
  UPDATE sources SET choice = json_set(choice, '$.sheets', json_array(reading ->> 'sheet'), '$.otherSheets', json_array())
  WHERE coalesce(choice ->> 'sheet', '') = '' AND reading ->> 'sheet' <> '';
  UPDATE sources SET choice = json_set(choice, '$.sheets', json_array(choice ->> 'sheet')) WHERE choice ->> 'sheet' <> '';
  UPDATE sources SET choice = json_remove(choice, '$.sheet');
  -- The class is that of the folder's earlier name, which a person had merged, deleted, moved or renamed.
  ALTER TABLE source_classes ADD is_inherited INTEGER NOT NULL DEFAULT 0;

  ALTER TABLE filed_files ADD decided_by TEXT NOT NULL DEFAULT 'model';  -- person, source, rule or model
  UPDATE filed_files SET decided_by = 'person' WHERE by_person;
  ALTER TABLE filed_files DROP by_person;

  -- A copy from filed_files, so that the library is counted without a join.
  ALTER TABLE documents ADD filed_under TEXT;
  ${recheckFiled('SELECT document_id FROM filed_files')}
  CREATE TRIGGER file_filed AFTER INSERT ON filed_files BEGIN ${recheckFiled('new.document_id')} END;
  CREATE TRIGGER file_checked AFTER UPDATE OF intact, found_label ON filed_files BEGIN ${recheckFiled('new.document_id')} END;
  CREATE TRIGGER file_unfiled AFTER DELETE ON filed_files BEGIN ${recheckFiled('old.document_id')} END;
  CREATE TRIGGER bytes_changed AFTER UPDATE OF hash ON documents WHEN old.hash IS NOT new.hash
    BEGIN ${recheckFiled('new.id')} END;

  -- Batches are now part of the library, except for documents that have a successor. Files get theirs when it opens.
  UPDATE documents AS d SET successor_id = (
    SELECT id FROM documents AS other WHERE content_id = d.content_id AND state = 'present'
      AND source_id IN (SELECT id FROM sources WHERE role = 'sorted') AND (class_id IS NOT NULL OR d.class_id IS NULL))
  WHERE hash IS NULL AND source_id IN (SELECT id FROM sources WHERE role = 'batch');
  DROP INDEX documents_by_source;
  DROP INDEX documents_by_name;
  DROP INDEX documents_by_type;
  CREATE INDEX documents_by_source
    ON documents (source_id, class_id, state, reason, type, decided, filed_as, filed_under, successor_id, labelled_at);
  CREATE INDEX documents_by_name ON documents (sorted_name, row, id, source_id, state, class_id, content_id, type, successor_id);
  CREATE INDEX documents_by_type ON documents (type, sorted_name, row, id, source_id, state, class_id, content_id, successor_id);
  CREATE INDEX filed_unlabelled ON documents (source_id, filed_as, filed_under)
    WHERE class_id IS NULL AND coalesce(filed_as, filed_under) IS NOT NULL;

  ALTER TABLE preferences ADD moves INTEGER NOT NULL DEFAULT 0;  -- the last filing of a batch was a move

  ALTER TABLE classes ADD rules TEXT;  -- JSON: the kinds of file, and the words in a name or text, that belong in it
  -- A document's date, title, number, amount and parties.
  CREATE TABLE fields (
    document_id INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    name        TEXT NOT NULL,
    derived     TEXT,  -- from its text
    version     INTEGER NOT NULL,  -- of the code that derived it
    corrected   TEXT,  -- by a person, which wins
    PRIMARY KEY (document_id, name)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE vectors (
    content_id INTEGER PRIMARY KEY REFERENCES contents ON DELETE CASCADE,
    encoder    TEXT NOT NULL,
    data       BLOB NOT NULL
  ) STRICT;

  ALTER TABLE predictions RENAME by_name TO last_source;  -- see Decision.lastSource
  ALTER TABLE predictions DROP branches;
  ALTER TABLE predictions ADD is_learned INTEGER NOT NULL DEFAULT 0;  -- its text was among the model's examples
  UPDATE predictions SET is_learned = 1 WHERE document_id IN (
    SELECT id FROM documents WHERE content_id IN (SELECT content_id FROM documents WHERE class_id IS NOT NULL));
  -- The share of typical examples is now the model's, and is stored with the counts that a threshold is worked out from.
  UPDATE batch_evidence SET evidence = json_set(evidence, '$.typicalShare', min(1, (
    SELECT count(*) FROM document_groups AS g JOIN group_members AS m ON m.group_id = g.id JOIN documents AS d ON d.id = document_id
    WHERE g.state = 'named' AND m.position < 5 AND class_id IS NOT NULL AND d.state <> 'removed'
  ) / (SELECT max(1.0, documents) FROM models WHERE id = model_id)));
`;
