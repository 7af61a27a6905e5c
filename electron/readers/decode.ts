import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import type Ced from 'ced';
import { loadNative } from '../text/native';

let ced: typeof Ced | undefined;

/** Call it before reading files: if it first failed inside a reader, each file would be called damaged. */
export function loadDetector(): typeof Ced {
  return (ced ??= loadNative('ced', () => createRequire(import.meta.url)('ced') as typeof Ced));
}

/** ced's names for the encodings that TextDecoder knows by another. GB 2312 and GBK are subsets of GB 18030. */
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

/** With fewer bytes outside ASCII than this, such as a short subject or file name, detection is a guess. */
const TELLING_BYTES = 16;

const labelOf = (name: string): string => LABELS[name] ?? name.toLowerCase();

/** The encoding that bytes are said to be in, if they are too few to overrule it and are valid in it. */
function believed(bytes: Buffer, firstHigh: number, said: string): string | undefined {
  const high = bytes.subarray(firstHigh).filter((byte) => byte >= 0x80);
  // Accented letters and Han characters in UTF-8 start with these bytes, and are unmistakable even when few.
  const isClearlyUtf8 = isUtf8(bytes) && high.some((byte) => byte === 0xc3 || byte >= 0xe0);
  if (high.length >= TELLING_BYTES || isClearlyUtf8 || /ascii/i.test(said)) return undefined;
  try {
    const encoding = labelOf(new TextDecoder(said).encoding.toUpperCase());
    new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return encoding;
  } catch {
    return undefined;
  }
}

/** TextDecoder's name for the encoding of some bytes. What they are `said` to be counts only if they are too few to tell. */
export function encodingOf(bytes: Buffer, said?: string): string {
  // ced reads only 256 KB, so it starts where ASCII ends; at an even byte, to keep UTF-16 in step.
  let start = 0;
  while (start < bytes.length && bytes[start]! < 0x80) start++;
  return (
    (said && believed(bytes, start, said)) ||
    labelOf(loadDetector()(bytes.subarray(start < bytes.length ? start & ~1 : 0)))
  );
}

/** Bytes to text. Throws for an encoding that TextDecoder lacks. */
export function decode(bytes: Buffer, encoding = encodingOf(bytes)): string {
  // Without `stream`, Node 20 reads Windows-1252's quotation marks as control characters.
  return new TextDecoder(encoding).decode(bytes, { stream: true });
}
