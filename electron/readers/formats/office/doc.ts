import WordExtractor from 'word-extractor';
import { Refusal } from '../../content';
import type { Source } from '../../source';
import { streamsOf } from '../compound';

/** fEncrypted, in the flags of a Word file's first block. */
const FLAGS_AT = 10;
const ENCRYPTED = 0x100;

export async function docText({ bytes }: Source): Promise<string> {
  const main = streamsOf(bytes).get('worddocument')!;
  if (main.readUInt16LE(FLAGS_AT) & ENCRYPTED) throw new Refusal('encrypted');
  const document = await new WordExtractor().extract(bytes);
  return [document.getBody(), document.getTextboxes(), document.getHeaders(), document.getFootnotes()].join(
    '\n',
  );
}
