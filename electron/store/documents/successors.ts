// One file can be read twice: in a batch, and again where it was filed or in another source. The batch keeps its own
// document, as its record. The library shows only the other one, which is called the successor.
import { sep } from 'node:path';
import type { Library } from '../database/library';
import { FILED_ITSELF, IDS, sourcesOf, WAS_FILED } from '../queries/scopes';
import { atOnce, type Steps } from '../steps';
import { EMPTY_FILE } from './copies';

const slashed = (path: string): string => `replace(${path}, '${sep}', '/')`;
const SOURCE_FOLDER = `rtrim(s.path, '${sep}') || '${sep}'`;
const IS_AT_FILED_PATH = `${slashed(SOURCE_FOLDER)} || other.path
  IN (${slashed('f.path')}, ${slashed("coalesce(f.found_path, '')")})`;

/** A sorted source's document where this one was filed or has been found since or, if it is lost, one with its bytes. */
const FILED_FILE = `(
  SELECT other.id FROM filed_files AS f
  CROSS JOIN documents AS other ON other.hash = f.hash AND other.state = 'present' AND other.id <> d.id
  CROSS JOIN sources AS s ON s.id = other.source_id
  WHERE f.hash = d.hash AND f.document_id = d.id AND s.role = 'sorted' AND instr(f.path, ${SOURCE_FOLDER}) = 1
    AND (${IS_AT_FILED_PATH} OR (NOT f.intact AND d.state = 'missing' AND other.source_id <> d.source_id))
  ORDER BY ${IS_AT_FILED_PATH} DESC LIMIT 1)`;

/** A document with the same bytes or text in one of those sources. It never hides a label that it lacks itself. */
const copyIn = (sources: string, column: 'hash' | 'content_id'): string => `(
  SELECT id FROM documents AS other WHERE other.${column} = d.${column} AND other.source_id IN ${sources}
    AND other.state = 'present' AND (other.class_id IS NOT NULL OR d.class_id IS NULL))`;

const IS_BATCH_FILE = `d.source_id IN ${sourcesOf('batch')} AND d.hash <> '${EMPTY_FILE}'`;
const FILED_COPY = `(
  SELECT other.id FROM filed_files AS f CROSS JOIN documents AS other ON other.id = f.document_id
  WHERE f.hash = d.hash AND other.filed_under IS NOT NULL AND other.state <> 'removed')`;
const LATER_BATCHES = "(SELECT id FROM sources WHERE role = 'batch' AND id > d.source_id AND NOT closed)";

const SUCCESSOR_OF_FILE = `coalesce(${FILED_FILE}, iif(${IS_BATCH_FILE} AND NOT ${FILED_ITSELF},
  coalesce(${copyIn(sourcesOf('sorted'), 'hash')}, ${FILED_COPY}, ${copyIn(LATER_BATCHES, 'hash')}), NULL))`;

/**
 * A successor that a filing moved the file to is kept, since it follows the file through edits. So is a removed one:
 * the document would otherwise come back under its other name. An older version that was set aside is its own successor.
 */
const KEEPS_SUCCESSOR = `EXISTS (SELECT 1 FROM documents AS other WHERE other.id = d.successor_id
  AND (other.state = 'removed' OR (d.state = 'missing' AND (other.id = d.id OR ${WAS_FILED}))))`;

const DOCUMENTS_A_STEP = 2000;

function* settingSuccessors(library: Library, condition: string, successor: string): Steps<void> {
  const ids = library.ids(`SELECT id FROM documents WHERE ${condition}`);
  do {
    yield;
    library.run(
      `UPDATE documents AS d SET successor_id = ${successor}
       WHERE d.id IN ${IDS} AND NOT ${KEEPS_SUCCESSOR} AND successor_id IS NOT ${successor}`,
      JSON.stringify(ids.splice(0, DOCUMENTS_A_STEP)),
    );
  } while (ids.length);
}

/** A very large file, or one from a library of format 2, has no hash. If it was filed where it lies, its filing has. */
const TAKE_FILED_HASHES = `WITH filed AS MATERIALIZED (
  SELECT d.id, f.hash FROM sources AS s CROSS JOIN documents AS d ON d.source_id = s.id
  CROSS JOIN filed_files AS f ON f.filing_id IN (SELECT id FROM filings)
    AND f.path = ${SOURCE_FOLDER} || replace(d.path, '/', '${sep}')
  WHERE s.role = 'sorted' AND d.hash IS NULL AND d.row = 0 AND d.state = 'present'
    AND f.intact AND f.found_path IS NULL AND instr(f.stamp, d.stamp || ' ') = 1)
  UPDATE documents SET hash = filed.hash FROM filed WHERE documents.id = +filed.id`;

/** Call it when files have come or gone, or filed files have. No edit changes a successor. */
export function* findingSuccessors(library: Library): Steps<void> {
  library.run(TAKE_FILED_HASHES);
  yield* settingSuccessors(
    library,
    `hash IS NOT NULL AND (+source_id IN ${sourcesOf('batch')} OR coalesce(filed_under, successor_id) IS NOT NULL)`,
    SUCCESSOR_OF_FILE,
  );
}

/** The same for what has no hash, as a table's rows. Those can be very many, and no filing touches them. */
export const findingSuccessorsByText = (library: Library): Steps<void> =>
  settingSuccessors(
    library,
    `source_id IN ${sourcesOf('batch')} AND hash IS NULL`,
    copyIn(sourcesOf('sorted'), 'content_id'),
  );

export const findSuccessors = (library: Library): void => atOnce(findingSuccessors(library));
export const findSuccessorsByText = (library: Library): void => atOnce(findingSuccessorsByText(library));
