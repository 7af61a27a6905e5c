import detectEncoding from 'ced';

/** ced's names for the encodings that TextDecoder knows by another. */
const LABELS: Record<string, string> = {
  'ASCII-7-bit': 'utf-8',
  'X-BINARYENC': 'utf-8',
  'X-UTF8UTF8': 'utf-8',
  GB: 'gb18030',
  GBK: 'gb18030',
  BIG5_HKSCS: 'big5',
  'BIG5-CP950': 'big5',
  SJS: 'shift_jis',
  CP932: 'shift_jis',
  JIS: 'iso-2022-jp',
  KSC: 'euc-kr',
  KOI8R: 'koi8-r',
  CP874: 'windows-874',
};

/** Bytes to text. Throws for an encoding that TextDecoder lacks. */
export function decode(bytes: Buffer): string {
  // ced reads only 256 KB, so it starts where ASCII ends; at an even byte, to keep UTF-16 in step.
  let start = 0;
  while (start < bytes.length && bytes[start]! < 0x80) start++;
  const name = detectEncoding(bytes.subarray(start < bytes.length ? start & ~1 : 0));
  // Without `stream`, Node 20 reads Windows-1252's quotation marks as control characters.
  return new TextDecoder(LABELS[name] ?? name).decode(bytes, { stream: true });
}
