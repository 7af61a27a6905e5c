import { FORMAT_ROWS, FORMATS, formatByName, type FormatName, type Wrapper } from '../../shared/formats';

/** So much of a file's start tells its format. */
export const HEAD_BYTES = 16_384;
const SIGNATURE_BYTES = 512;

/** Text may well start with lines like "Subject:", so only a message in MIME's form counts by content. */
function isMail(path: string, head: string): boolean {
  if (!/^(From |[\w-]+:)/.test(head)) return false;
  const headers = head.split(/\r?\n\r?\n/, 1)[0]!;
  const isMime =
    /^MIME-Version:|^Content-(Type:\s*multipart\/|Transfer-Encoding:\s*(base64|quoted-printable))|^Subject:.*=\?.+\?[BQ]\?/im;
  return formatByName(path) === FORMATS.mail || isMime.test(headers);
}

/** A PDF may follow a preamble, such as the headers of its download. A text file may well quote one. */
function isLatePdf(path: string, head: string): boolean {
  return !formatByName(path)?.isPlain && /%PDF-\d\.\d[^]{0,200}?\d \d+ obj/.test(head);
}

/** The format as far as a file's first bytes tell it: a wrapper is not opened, and all plain formats are `text`. */
export function sniff(path: string, bytes: Buffer): FormatName {
  const start = bytes.toString('latin1', 0, SIGNATURE_BYTES);
  const known = FORMAT_ROWS.find(([, { signature }]) => signature?.test(start));
  if (known) return known[0];
  const head = bytes.toString('latin1', 0, HEAD_BYTES);
  // Some editors start a saved message with a byte-order mark or an empty line.
  if (isMail(path, head.replace(/^(\xef\xbb\xbf)?\s*/, ''))) return 'mail';
  return isLatePdf(path, head) ? 'pdf' : 'text';
}

/** The format of a wrapper that holds parts of these names. */
export function formatByParts(wrapper: Wrapper, names: string[]): FormatName {
  const known = FORMAT_ROWS.find(
    ([, { part }]) => part?.[0] === wrapper && names.some((name) => part[1].test(name)),
  );
  return known?.[0] ?? wrapper;
}
