import BufferReader from 'word-extractor/lib/buffer-reader.js';
import WordOleExtractor from 'word-extractor/lib/word-ole-extractor.js';
import { Refusal } from '../../content';
import type { Source } from '../../source';
import { streamsOf } from '../compound';
import { pastedInStream, withPasted } from '../scans/pasted';

/** Fields of a Word file's first block ([MS-DOC] FibBase). */
const WORD_97 = 0xa5ec;
const [VERSION_AT, FLAGS_AT] = [2, 10];
const [FIRST_WORD_6, LAST_WORD_95] = [101, 105];
const ENCRYPTED = 0x100;

/** The library writes the word "undefined" for an optional hyphen, so each first becomes a NUL, which it drops. */
class Extractor extends WordOleExtractor {
  override buildDocument(): ReturnType<WordOleExtractor['buildDocument']> {
    for (const piece of this._pieces)
      piece.text = piece.text.replaceAll('\x1f', '\0').replaceAll('\x1e', '-');
    return super.buildDocument();
  }
}

export async function docText(source: Source): Promise<string> {
  const streams = streamsOf(source.bytes);
  const main = streams.get('worddocument')!;
  const version = main.readUInt16LE(VERSION_AT);
  if (main.readUInt16LE(0) !== WORD_97 && version >= FIRST_WORD_6 && version <= LAST_WORD_95)
    throw new Refusal('unsupported');
  if (main.readUInt16LE(FLAGS_AT) & ENCRYPTED) throw new Refusal('encrypted');

  const document = await new Extractor().extract(new BufferReader(source.bytes));
  // Its filter would turn Chinese quotation marks and dashes into ASCII.
  const asTyped = { filterUnicode: false };
  const body = `${document.getBody(asTyped)}\n${document.getTextboxes(asTyped)}`;
  const text = [
    body,
    document.getHeaders(asTyped),
    document.getFootnotes(asTyped),
    document.getEndnotes(asTyped),
  ].join('\n');
  // Pictures in line with the text lie in one stream, and floating ones in the other.
  return withPasted(source, text, body, () =>
    [streams.get('data'), main].flatMap((stream) => pastedInStream(stream)),
  );
}
