import type { Source } from '../../source';
import { streamsOf } from '../compound';
import { pastedInStream, withPasted } from '../scans/pasted';

/** Record types of [MS-PPT]. */
const [SLIDE, NOTES, MAIN_MASTER, HANDOUT, SLIDE_LIST] = [0x03ee, 0x03f0, 0x03f8, 0x0fc9, 0x0ff0];
const [SLIDE_ATOM, NOTES_ATOM, TEXT_CHARS, TEXT_BYTES] = [0x03ef, 0x03f1, 0x0fa0, 0x0fa8];
const TITLE_MASTER_LAYOUT = 2;
const LIST_OF_MASTERS = 1;
/** The ids of masters start here. */
const FIRST_MASTER_ID = 2 ** 31;

/** Masters hold only prompts, such as "Click to edit". Those of titles and notes differ from the real ones in one field. */
function isMaster(record: Buffer): boolean {
  const type = record.readUInt16LE(2);
  if (type === MAIN_MASTER || type === HANDOUT) return true;
  if (type === SLIDE_LIST) return record.readUInt16LE(0) >> 4 === LIST_OF_MASTERS;
  if (record.length < 20) return false;
  const [atom, field] = [record.readUInt16LE(10), record.readUInt32LE(16)];
  if (type === SLIDE && atom === SLIDE_ATOM) return field === TITLE_MASTER_LAYOUT;
  // The id of the slide that the notes are about.
  return type === NOTES && atom === NOTES_ATOM && (!field || field >= FIRST_MASTER_ID);
}

/** A record is a version (15 for a container of records), a type and a length. */
function slideTexts(records: Buffer): string[] {
  const texts: string[] = [];
  for (let at = 0; at + 8 <= records.length;) {
    const [type, end] = [records.readUInt16LE(at + 2), at + 8 + records.readUInt32LE(at + 4)];
    if (type === TEXT_CHARS || type === TEXT_BYTES)
      texts.push(records.toString(type === TEXT_CHARS ? 'utf16le' : 'latin1', at + 8, end));
    const isContainer = (records[at]! & 15) === 15;
    at = isContainer && !isMaster(records.subarray(at, end)) ? at + 8 : end;
  }
  // An asterisk holds the place of a date or a slide's number.
  return texts.filter((text) => text !== '*').map((text) => text.replaceAll('\v', '\n'));
}

export function pptText(source: Source): Promise<string> {
  const streams = streamsOf(source.bytes);
  const text = slideTexts(streams.get('powerpoint document')!).join('\n');
  return withPasted(source, text, text, () => pastedInStream(streams.get('pictures')));
}
