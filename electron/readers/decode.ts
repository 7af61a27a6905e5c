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

/** TextDecoder's name for the encoding of some bytes. */
export function encodingOf(bytes: Buffer): string {
  // ced reads only 256 KB, so it starts where ASCII ends; at an even byte, to keep UTF-16 in step.
  let start = 0;
  while (start < bytes.length && bytes[start]! < 0x80) start++;
  const name = loadDetector()(bytes.subarray(start < bytes.length ? start & ~1 : 0));
  return LABELS[name] ?? name.toLowerCase();
}

/** Bytes to text. Throws for an encoding that TextDecoder lacks. */
export function decode(bytes: Buffer, encoding = encodingOf(bytes)): string {
  // Without `stream`, Node 20 reads Windows-1252's quotation marks as control characters.
  return new TextDecoder(encoding).decode(bytes, { stream: true });
}
