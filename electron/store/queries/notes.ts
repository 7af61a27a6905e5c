// SQL for the note of `documents AS d`.
import { EMPTY_FILE } from '../documents/copies';

/** What a note is kept under: a file's hash or, for a row, an empty file or one with no hash, the document's id. */
export const NOTE_KEY = `coalesce(nullif(d.hash, '${EMPTY_FILE}'), d.id)`;

export const NOTE = `(SELECT text FROM notes WHERE key = ${NOTE_KEY})`;

/** It has a note that would go out of sight with it, since no other document that is present has its bytes. */
export const HOLDS_NOTE = `(${NOTE} IS NOT NULL AND NOT EXISTS (SELECT 1 FROM main.documents AS other
  WHERE other.hash = ${NOTE_KEY} AND other.id <> d.id AND other.state = 'present'))`;
