// What SheetJS passes over in the records of an XLS file ([MS-XLS]).
import { encodingOf } from '../../decode';
import { streamsOf } from '../compound';

const WESTERN = 1252;
const [CONTINUE, CODE_PAGE, TEXT_OBJECT, LABEL, RICH_LABEL] = [0x003c, 0x0042, 0x01b6, 0x0204, 0x00d6];
const CODE_PAGES: Record<string, number> = { gb18030: 936, big5: 950, shift_jis: 932, 'euc-kr': 949 };

/** A record is a type, a length and a body. */
function* recordsOf(stream: Buffer = Buffer.alloc(0)): Generator<[type: number, body: Buffer]> {
  for (let at = 0; at + 4 <= stream.length;) {
    const end = at + 4 + stream.readUInt16LE(at + 2);
    yield [stream.readUInt16LE(at), stream.subarray(at + 4, end)];
    at = end;
  }
}

/**
 * The records and the true code page of an Excel 95 file in an East Asian language. The programs that export such
 * files often state no code page, or the Western one.
 */
export function legacyBook(file: Buffer): { records: Buffer; codepage: number } | undefined {
  const records = file[0] === 0xd0 ? streamsOf(file).get('book') : undefined;
  if (!records || streamsOf(file).has('workbook')) return undefined;
  const all = [...recordsOf(records)];
  const stated = all.find(([type, body]) => type === CODE_PAGE && body.length === 2)?.[1];
  if (stated && stated.readUInt16LE() !== WESTERN) return undefined;
  const labels = all.flatMap(([type, body]) =>
    // The text follows the cell's place and style, and its own length.
    (type === LABEL || type === RICH_LABEL) && body.length > 8
      ? body.subarray(8, 8 + body.readUInt16LE(6))
      : [],
  );
  const codepage = CODE_PAGES[encodingOf(Buffer.concat(labels))];
  if (!codepage) return undefined;
  // SheetJS believes the file before its caller, so a copy is corrected.
  const corrected = Buffer.from(records);
  if (stated) corrected.writeUInt16LE(codepage, stated.byteOffset - records.byteOffset);
  return { records: corrected, codepage };
}

/** The text boxes and notes of an Excel 97 file. Each one's text follows it, in as many records as it takes. */
export function textBoxesOf(file: Buffer): string {
  const pieces: string[] = [];
  let toCome = 0;
  for (const [type, body] of recordsOf(streamsOf(file).get('workbook'))) {
    if (type === CONTINUE && toCome > 0) {
      const text = body.toString(body[0] ? 'utf16le' : 'latin1', 1).slice(0, toCome);
      toCome -= text.length;
      pieces.push(text, toCome ? '' : '\n');
    } else toCome = type === TEXT_OBJECT && body.length >= 12 ? body.readUInt16LE(10) : 0;
  }
  return pieces.join('');
}
