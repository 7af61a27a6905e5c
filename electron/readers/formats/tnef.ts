// winmail.dat ([MS-OXTNEF]), in which Outlook sends a body and its attachments. It holds an MSG's properties in a row.
import { Refusal } from '../content';
import type { Source } from '../source';
import type { Streams } from './compound';
import { letterText, type Letter } from './letter';
import { ANSI, BINARY, MESSAGE, outlookLetter, PROPERTIES, streamName, UNICODE } from './msg';

const HEADER_BYTES = 6;
const [NEXT_ATTACHMENT, OF_MESSAGE, OF_ATTACHMENT, CODE_PAGE] = [0x9002, 0x9003, 0x9005, 0x9007];
/** The attributes that are older than properties, and the property and type that each stands for. */
const OLD_ATTRIBUTES: Record<number, [string, string] | undefined> = {
  0x8004: [PROPERTIES.subject, ANSI],
  0x800c: [PROPERTIES.body, ANSI],
  0x800f: [PROPERTIES.content, BINARY],
  0x8010: [PROPERTIES.shortName, ANSI],
};
const [SEVERAL, FIRST_NAMED, GUID_BYTES] = [0x1000, 0x8000, 16];
/** The bytes in a value of each type that has a fixed size of more than four. */
const SIZES: Record<number, number | undefined> = { 5: 8, 6: 8, 7: 8, 0x14: 8, 0x40: 8, 0x48: GUID_BYTES };

const hex = (number: number): string => number.toString(16).padStart(4, '0');

/** Adds a list of properties to the streams, under the names that they have in an MSG. */
function addProperties(streams: Streams, folder: string, list: Buffer): void {
  let at = 0;
  /** Everything is padded to a multiple of four bytes. */
  const take = (length: number): Buffer => {
    if (at + length > list.length) throw new Refusal('damaged');
    const bytes = list.subarray(at, at + length);
    at += 4 * Math.ceil(length / 4);
    return bytes;
  };
  const number = (): number => take(4).readUInt32LE();
  for (let left = number(); left > 0; left--) {
    const tag = number();
    const [id, kind] = [tag >>> 16, tag & 0xfff];
    if (id >= FIRST_NAMED) {
      take(GUID_BYTES);
      // Such a property is known by a string or by a number.
      take(number() ? number() : 4);
    }
    const type = hex(kind);
    const hasLength = [ANSI, UNICODE, BINARY, MESSAGE].includes(type);
    for (let values = hasLength || tag & SEVERAL ? number() : 1; values > 0; values--) {
      const value = take(hasLength ? number() : (SIZES[kind] ?? 4));
      // An attached message is a GUID, and then a winmail.dat of its own.
      if (type === MESSAGE) streams.set(streamName(folder, hex(id), BINARY), value.subarray(GUID_BYTES));
      else streams.set(streamName(folder, hex(id), type), value);
    }
  }
}

export function tnefLetter(bytes: Buffer): Letter {
  const streams: Streams = new Map();
  let [folder, attachments] = ['', 0];
  let codePage: number | undefined;
  // An attribute has a level of one byte, a name and a type of two each, a length of four, its data, and a checksum of two.
  for (let at = HEADER_BYTES; at + 11 <= bytes.length;) {
    const [name, length] = [bytes.readUInt16LE(at + 1), bytes.readUInt32LE(at + 5)];
    const data = bytes.subarray(at + 9, at + 9 + length);
    if (data.length < length) throw new Refusal('damaged');
    const old = OLD_ATTRIBUTES[name];
    if (old) streams.set(streamName(folder, ...old), data);
    else if (name === OF_MESSAGE) addProperties(streams, '', data);
    else if (name === OF_ATTACHMENT) addProperties(streams, folder, data);
    else if (name === CODE_PAGE) codePage = data.readUInt32LE();
    else if (name === NEXT_ATTACHMENT)
      streams.set((folder = `__attach_version1.0_#${hex(attachments++)}/`), Buffer.alloc(0));
    at += length + 11;
  }
  return outlookLetter(streams, '', codePage);
}

export const tnefText = (source: Source): Promise<string> => letterText(source, tnefLetter(source.bytes));
