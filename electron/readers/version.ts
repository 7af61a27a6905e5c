import { FORMAT_ROWS, FORMATS, formatByName, type Format } from '../../shared/formats';

/** Raised when some files come out better than before. The library notes which version read each document. */
export const READERS_VERSION = 2;

const { text, delimited, jsonLines, pdf, mail, msg, zip } = FORMATS;
const isRefused = ({ advice, part }: Format): boolean => Boolean(advice && !part);

/** The endings of the files that every version has read alike: plain text, and the formats that none reads. */
export const UNCHANGED_ENDINGS = [
  ...[text, delimited, jsonLines].flatMap(({ endings }) => endings),
  ...FORMAT_ROWS.flatMap(([, format]) => (isRefused(format) ? format.endings : [])),
];

/** Whether a file of this name can be readable and still hold scans, which only OCR adds to its text. */
export function mayHoldScans(path: string): boolean {
  return [pdf, mail, msg, zip].some((format) => format === formatByName(path));
}
