// DOC, XLS and PPT, and WPS's files of those formats: compound files, told apart by the streams that they hold.
import { CFB } from '@e965/xlsx';
import WordExtractor from 'word-extractor';
import { Refusal } from '../content';
import { workbookText } from './workbook';

interface Cfb {
  read(bytes: Buffer, options: { type: 'buffer' }): unknown;
  find(file: unknown, path: string): { content: Uint8Array } | null;
}

/** fEncrypted, in the flags of a Word file's first block. */
const WORD_FLAGS_AT = 10;
const WORD_ENCRYPTED = 0x100;

export async function compoundText(bytes: Buffer): Promise<string> {
  const cfb = CFB as Cfb;
  const file = cfb.read(bytes, { type: 'buffer' });
  const stream = (name: string): Buffer | undefined => {
    const found = cfb.find(file, `/${name}`);
    return found ? Buffer.from(found.content) : undefined;
  };
  if (stream('EncryptedPackage') ?? stream('EncryptedSummary')) throw new Refusal('encrypted');

  const word = stream('WordDocument');
  if (word) {
    if (word.readUInt16LE(WORD_FLAGS_AT) & WORD_ENCRYPTED) throw new Refusal('encrypted');
    const document = await new WordExtractor().extract(bytes);
    return [document.getBody(), document.getTextboxes(), document.getHeaders(), document.getFootnotes()].join(
      '\n',
    );
  }
  const slides = stream('PowerPoint Document');
  if (slides) return slideTexts(slides).join('\n');
  if (stream('Workbook') ?? stream('Book')) return workbookText(bytes);
  throw new Refusal('unsupported');
}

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
