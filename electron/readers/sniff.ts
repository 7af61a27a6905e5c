/** What a file's first bytes say it is. `zip` and `compound` hold several formats, told apart once opened. */
export type Kind = 'pdf' | 'zip' | 'compound' | 'rtf' | 'picture' | 'mail' | 'text';

/* eslint-disable no-control-regex */
const SIGNATURES: [Kind, RegExp][] = [
  ['pdf', /^(\xef\xbb\xbf)?\s*%PDF-/],
  ['zip', /^PK\x03\x04/],
  ['compound', /^\xd0\xcf\x11\xe0/],
  ['rtf', /^(\xef\xbb\xbf)?\s*\{\\rtf/],
  ['picture', /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM[^]{4}\0{4}|RIFF[^]{4}WEBP)/],
];

/** Text may well start with lines like "Subject:", so only a message that needs decoding counts by content. */
function isMail(path: string, head: string): boolean {
  if (!/^(From |[\w-]+:)/.test(head)) return false;
  const headers = head.split(/\r?\n\r?\n/, 1)[0]!;
  const isEncoded =
    /^Content-(Type:\s*multipart\/|Transfer-Encoding:\s*(base64|quoted-printable))|^Subject:.*=\?.+\?[BQ]\?/im;
  return /\.(eml|mht|mhtml)$/i.test(path) || isEncoded.test(headers);
}

export function sniff(path: string, bytes: Buffer): Kind {
  const start = bytes.toString('latin1', 0, 64);
  const known = SIGNATURES.find(([, signature]) => signature.test(start));
  return known?.[0] ?? (isMail(path, bytes.toString('latin1')) ? 'mail' : 'text');
}
