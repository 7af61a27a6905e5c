// A file's name need not be valid UTF-8: a ZIP from Chinese Windows unpacks to GBK names on Linux. In a path, each high
// byte of such a name stands as a private-use character, which survives JSON and SQLite.
import { isUtf8 } from 'node:buffer';
import { decode } from './decode';

const FIRST = 0x10fe00;
const ESCAPED = /([\u{10fe80}-\u{10feff}])/u;

export function nameFromBytes(bytes: Buffer): string {
  return isUtf8(bytes)
    ? bytes.toString()
    : Array.from(bytes, (byte) => String.fromCodePoint(byte < 0x80 ? byte : FIRST + byte)).join('');
}

/** The path as the file system knows it. */
export function onDisk(path: string): string | Buffer {
  if (!ESCAPED.test(path)) return path;
  return Buffer.concat(
    path
      .split(ESCAPED)
      .map((part, i) => Buffer.from(i % 2 ? [part.codePointAt(0)! - FIRST] : Buffer.from(part))),
  );
}

/** The name or path as a person would read it. */
export function readable(path: string): string {
  if (!ESCAPED.test(path)) return path;
  return path.replace(/[^/]+/g, (name) => {
    try {
      return ESCAPED.test(name) ? decode(onDisk(name) as Buffer) : name;
    } catch {
      return name;
    }
  });
}
