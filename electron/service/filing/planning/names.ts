// Names that are safe on every system, whichever this is: the target may be a drive that travels.
import { createHash } from 'node:crypto';
import { isPassedOver } from '../../../readers/folder';
import { dropUnclosed } from '../../../text/brackets';

const MAX_BYTES = 255;
/** What follows a name's last full stop is an extension only if it looks like one: in “1.关于…的通知” it does not. */
const EXTENSION = /(?<=.)\.[a-z\d_~-]{1,16}$/i;
const UNSAFE = /[<>:"/\\|?*]|^\.+|\.+$/g;
const RESERVED = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³])(?= *(\.|$))/i;

const widen = (text: string): string =>
  text.replace(/[!-~]/g, (character) => String.fromCharCode(character.charCodeAt(0) + 0xfee0));

function cutToBytes(text: string, most: number): string {
  const characters = [...text].slice(0, most);
  while (Buffer.byteLength(characters.join('')) > most) characters.pop();
  return characters.join('');
}

/**
 * The folder for one level of a class. Unsafe characters become their full-width twins, which read the same and name
 * the same class when the folder is read again.
 */
export function folderNameFor(level: string): string {
  const name = level
    .replace(/\p{Cc}|\p{Cs}/gu, ' ')
    .trim()
    .replace(UNSAFE, widen)
    .replace(RESERVED, widen)
    .replace(/^./, (first, _, whole: string) => (isPassedOver(whole) ? widen(first) : first));
  if (name && Buffer.byteLength(name) <= MAX_BYTES) return name;
  return `${cutToBytes(name, MAX_BYTES - 9)}~${createHash('sha256').update(level).digest('hex').slice(0, 8)}`;
}

/** Leaves room for a number, and for the folders above it within the 260 characters of a Windows path. */
const MAX_STEM = { characters: 100, bytes: 220 };

export const endingOf = (name: string): string =>
  /(?<=.)\.tar\.[a-z\d]{2,3}$/i.exec(name)?.[0] ?? EXTENSION.exec(name)?.[0] ?? '';

/** A file's new name, made safe as a folder's is. Undefined if nothing is left of the stem. */
export function fileNameFor(stem: string, ending: string): string | undefined {
  // Invisible characters go, such as those that would show an ending backwards.
  const plain = stem
    .normalize()
    .replace(/\p{Cf}/gu, '')
    .replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ')
    .trim();
  if (!/[\p{L}\p{N}]/u.test(plain)) return undefined;
  // A title must not give an ending to a file that has none.
  const safe = (ending ? plain : plain.replaceAll('.', widen)).replace(UNSAFE, widen);
  const cut = cutToBytes([...safe].slice(0, MAX_STEM.characters).join(''), MAX_STEM.bytes);
  return folderNameFor((cut === safe ? cut : dropUnclosed(cut)).trim() + ending);
}

/** Windows and macOS tell names apart by neither letter case nor the way an accent is written. */
const clashKey = (name: string): string => name.normalize('NFC').toUpperCase().toLowerCase();

/** The names in one folder, present and planned. */
export class Names {
  private readonly taken: Set<string>;
  private readonly lastNumbers = new Map<string, number>();

  constructor(present: string[]) {
    this.taken = new Set(present.map(clashKey));
  }

  has(name: string): boolean {
    return this.taken.has(clashKey(name));
  }

  /** The name itself if it is free, else “name (2).txt” and so on. */
  claim(wanted: string, ending = EXTENSION.exec(wanted)?.[0] ?? ''): string {
    const key = clashKey(wanted);
    if (!this.taken.has(key)) {
      this.taken.add(key);
      return wanted;
    }
    let name = wanted;
    let number = this.lastNumbers.get(key) ?? 1;
    while (this.taken.has(clashKey(name))) {
      const tail = ` (${++number})${ending}`;
      name =
        cutToBytes(wanted.slice(0, wanted.length - ending.length), MAX_BYTES - Buffer.byteLength(tail)) +
        tail;
    }
    this.lastNumbers.set(key, number);
    this.taken.add(clashKey(name));
    return name;
  }
}
