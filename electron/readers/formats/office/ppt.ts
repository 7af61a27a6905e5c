import type { Source } from '../../source';
import { streamsOf } from '../compound';

/** Record types of [MS-PPT]. */
const MAIN_MASTER = 0x03f8;
const TEXT_CHARS = 0x0fa0;
const TEXT_BYTES = 0x0fa8;

/** A record is a version (15 for a container of records), a type and a length. Masters hold only prompts. */
function slideTexts(records: Buffer): string[] {
  const texts: string[] = [];
  for (let at = 0; at + 8 <= records.length;) {
    const [isContainer, type, end] = [
      (records[at]! & 15) === 15,
      records.readUInt16LE(at + 2),
      at + 8 + records.readUInt32LE(at + 4),
    ];
    if (type === TEXT_CHARS || type === TEXT_BYTES)
      texts.push(records.toString(type === TEXT_CHARS ? 'utf16le' : 'latin1', at + 8, end));
    at = isContainer && type !== MAIN_MASTER ? at + 8 : end;
  }
  return texts.map((text) => text.replaceAll('\v', '\n'));
}

export function pptText({ bytes }: Source): string {
  return slideTexts(streamsOf(bytes).get('powerpoint document')!).join('\n');
}
