import { FORMAT_ROWS, FORMATS, type Format } from '../../shared/formats';
import type { TableReading } from '../../shared/sources';

/** Raised when some files come out better than before. The library notes which version read each document. */
export const READERS_VERSION = 3;

/** Raised when rows that were passed over may now be documents. It stands apart so that no file is read again for it. */
export const TABLES_VERSION = 2;

/** How many rows of a table an older version took for totals or notes. */
export const rowsInDoubt = (table: TableReading | null): number =>
  table && (table.version ?? 1) < TABLES_VERSION ? table.skippedRows.length : 0;

const { text, delimited, jsonLines } = FORMATS;
const isRefused = ({ advice, part }: Format): boolean => Boolean(advice && !part);

/** The endings of the files that every version has read alike: plain text, and the formats that none reads. */
export const UNCHANGED_ENDINGS = [
  ...[text, delimited, jsonLines].flatMap(({ endings }) => endings),
  ...FORMAT_ROWS.flatMap(([, format]) => (isRefused(format) ? format.endings : [])),
];
