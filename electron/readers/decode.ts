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

const CODE_PAGES: Record<number, string> = {
  932: 'shift_jis',
  936: 'gb18030',
  949: 'euc-kr',
  950: 'big5',
  10000: 'macintosh',
  65001: 'utf-8',
};

/** A Windows code page that TextDecoder lacks, such as DOS's 437, still shares ASCII with Windows-1252. */
export function encodingOfPage(page: number): string {
  const isWindows = page === 874 || (page >= 1250 && page <= 1258);
  return CODE_PAGES[page] ?? `windows-${isWindows ? page : 1252}`;
}

function detect(bytes: Buffer): string {
  // ced reads only 256 KB, so it starts where ASCII ends; at an even byte, to keep UTF-16 in step.
  let start = 0;
  while (start < bytes.length && bytes[start]! < 0x80) start++;
  const name = loadDetector()(bytes.subarray(start < bytes.length ? start & ~1 : 0));
  return LABELS[name] ?? name.toLowerCase();
}

/** TextDecoder's name for a charset, if it knows it and the bytes are valid in it. */
export function validIn(bytes: Buffer, charset: string): string | undefined {
  try {
    const encoding = new TextDecoder(charset).encoding.replace('gbk', 'gb18030');
    new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return encoding;
  } catch {
    return undefined;
  }
}

/** With this many bytes outside ASCII, the detector is surer of GBK or Big5 than a label is. */
const PLENTY = 32;

/**
 * TextDecoder's name for the encoding of some bytes. A declared charset is believed where they are valid in it. But nearly
 * any bytes are valid in GB 18030 or Latin-1, so it yields to what is plainly something else.
 */
export function encodingOf(bytes: Buffer, declared?: string): string {
  const encoding = declared && !/ascii/i.test(declared) && !bytes.includes(0) && validIn(bytes, declared);
  if (!encoding || encoding.startsWith('utf-16')) return detect(bytes);
  if (encoding === 'utf-8') return encoding;
  const high = bytes.toString('latin1').match(/[\x80-\xff]+/g) ?? [];
  // Two Chinese characters in GBK are often valid UTF-8 too, but then hardly ever Chinese.
  const isWide = /^(gb|big5|euc|shift)/.test(encoding);
  if (high.length && isUtf8(bytes) && (!isWide || /\p{sc=Han}/u.test(bytes.toString()))) return 'utf-8';
  // Programs write Latin-1 when they do not know. Its languages never have four accented letters in a row.
  if (encoding === 'windows-1252') return high.some((run) => run.length >= 4) ? detect(bytes) : encoding;
  const found = high.join('').length >= PLENTY ? detect(bytes) : encoding;
  return (/^(gb18030|big5)$/.test(found) && validIn(bytes, found)) || encoding;
}

/** Bytes to text. Throws for an encoding that TextDecoder lacks. */
export function decode(bytes: Buffer, encoding = encodingOf(bytes)): string {
  // Without `stream`, Node 20 reads Windows-1252's quotation marks as control characters.
  return new TextDecoder(encoding).decode(bytes, { stream: true });
}
