export default `
  -- A filed file is followed when a person renames or moves it within its target.
  ALTER TABLE filed_files ADD found_path TEXT;  -- where its bytes lie now, if not at its path; the stamp is then of that file
  ALTER TABLE filed_files ADD found_label TEXT;  -- the class of that folder, if it is another
  -- No file has an empty stamp, so those that were lost are looked for.
  UPDATE filed_files SET stamp = '' WHERE NOT intact;

  -- The heaviest terms of each labelled text, from which the texts most like another are shortlisted.
  CREATE TABLE key_terms (
    content_id INTEGER PRIMARY KEY REFERENCES contents ON DELETE CASCADE,
    basis      TEXT NOT NULL,  -- how the terms were counted and weighed
    terms      BLOB NOT NULL
  ) STRICT;

  -- A table can hold one text many thousand times, and each of those rows looks for a copy in the sorted sources.
  DROP INDEX documents_by_content;
  DROP INDEX documents_by_hash;
  CREATE INDEX documents_by_content ON documents (content_id, source_id);
  CREATE INDEX documents_by_hash ON documents (hash, source_id) WHERE hash IS NOT NULL;
`;
