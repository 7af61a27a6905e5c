import { FORMAT_ROWS, FORMATS, formatByName, type FormatName, type Wrapper } from '../../shared/formats';

const SIGNATURE_BYTES = 64;

/** Text may well start with lines like "Subject:", so only a message that needs decoding counts by content. */
function isMail(path: string, head: string): boolean {
  if (!/^(From |[\w-]+:)/.test(head)) return false;
  const headers = head.split(/\r?\n\r?\n/, 1)[0]!;
  const isEncoded =
    /^Content-(Type:\s*multipart\/|Transfer-Encoding:\s*(base64|quoted-printable))|^Subject:.*=\?.+\?[BQ]\?/im;
  return formatByName(path) === FORMATS.mail || isEncoded.test(headers);
}

/** The format as far as a file's first bytes tell it: a wrapper is not opened, and all plain formats are `text`. */
export function sniff(path: string, bytes: Buffer): FormatName {
  const start = bytes.toString('latin1', 0, SIGNATURE_BYTES);
  const known = FORMAT_ROWS.find(([, { signature }]) => signature?.test(start));
  return known?.[0] ?? (isMail(path, bytes.toString('latin1')) ? 'mail' : 'text');
}

/** The format of a wrapper that holds parts of these names. */
export function formatByParts(wrapper: Wrapper, names: string[]): FormatName {
  const known = FORMAT_ROWS.find(
    ([, { part }]) => part?.[0] === wrapper && names.some((name) => part[1].test(name)),
  );
  return known?.[0] ?? wrapper;
}
