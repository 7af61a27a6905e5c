// A MIME message as a tree of parts. Their bytes are left undecoded, since mail often names the wrong charset or none.
import { isUtf8 } from 'node:buffer';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { Splitter, type SplitterChunk } from '@zone-eu/mailsplit';
import { Refusal } from '../content';
import { decode, encodingOf } from '../decode';
import { MAX_MEMBERS } from '../limits';

type Node = Extract<SplitterChunk, { type: 'node' }>;

export interface Part {
  node: Node;
  children: Part[];
  chunks: Buffer[];
}

/** The splitter counts each line of a header as at least 64 bytes. */
const MAX_HEADER_COST = 2 ** 23;
/** No subject or file name is longer. */
const MAX_HEADER_LENGTH = 4000;

export async function splitMessage(bytes: Buffer): Promise<Part> {
  const splitter = new Splitter({
    ignoreEmbedded: true,
    maxHeadSize: MAX_HEADER_COST,
    maxChildNodes: 2 * MAX_MEMBERS,
  });
  const parts = new Map<Node | false, Part>();
  try {
    for await (const chunk of splitter.end(bytes) as AsyncIterable<SplitterChunk>) {
      if (chunk.type === 'body') parts.get(chunk.node)?.chunks.push(chunk.value);
      if (chunk.type !== 'node') continue;
      const part: Part = { node: chunk, children: [], chunks: [] };
      parts.get(chunk.parentNode)?.children.push(part);
      parts.set(chunk, part);
    }
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === 'EMAXLEN' ? new Refusal('too-large') : error;
  }
  return [...parts.values()][0]!;
}

/** A part's content, out of its base64 or quoted-printable. */
export function bytesOf({ node, chunks }: Part): Promise<Buffer> {
  return buffer(Readable.from(chunks).pipe(node.getDecoder()));
}

/** A header's value, unfolded, with a character for each byte. */
export function rawHeader({ node }: Part, key: string): string {
  const line = (node.headers && node.headers.getList().find((header) => header.key === key)?.line) || '';
  return line
    .slice(line.indexOf(':') + 1, MAX_HEADER_LENGTH)
    .replace(/\r?\n/g, '')
    .trim();
}

/** The charset that a message's body declares, in lower case, and the encoding that it turned out to have. */
export interface Sample {
  charset?: string;
  encoding?: string;
}

/** A header is short, so the body tells what is meant by the same charset, or by none. */
function decodeRun(bytes: Buffer, charset: string | undefined, sample: Sample): string {
  // With no charset, "café" in UTF-8 is as valid in GBK.
  if (!charset && isUtf8(bytes) && /[a-z][À-ÿ]|[À-ÿ][a-z]/.test(bytes.toString())) return bytes.toString();
  const isLikeBody = (!charset || charset === sample.charset) && sample.encoding !== 'utf-8';
  return decode(bytes, encodingOf(bytes, (isLikeBody && sample.encoding) || charset));
}

const ENCODED_WORD = /=\?([^?\s*]+)[^?\s]*\?([BQ])\?([^?]*)\?=(?:\s+(?==\?))?/gi;

function wordBytes(method: string, word: string): Buffer {
  if (method.toUpperCase() === 'B') return Buffer.from(word, 'base64');
  const unescaped = word
    .replaceAll('_', ' ')
    .replace(/=([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
  return Buffer.from(unescaped, 'latin1');
}

/** The text of a raw header. Neighbouring words of one charset are decoded together: a character may span two. */
export function headerText(raw: string, sample: Sample): string {
  const runs: { charset?: string; bytes: Buffer }[] = [];
  const add = (bytes: Buffer, charset?: string): void => {
    const last = runs.at(-1);
    if (last && last.charset === charset) last.bytes = Buffer.concat([last.bytes, bytes]);
    else if (bytes.length) runs.push({ charset, bytes });
  };
  let end = 0;
  for (const { 0: whole, 1: charset, 2: method, 3: word, index } of raw.matchAll(ENCODED_WORD)) {
    add(Buffer.from(raw.slice(end, index), 'latin1'));
    add(wordBytes(method!, word!), charset!.toLowerCase());
    end = index + whole.length;
  }
  add(Buffer.from(raw.slice(end), 'latin1'));
  return runs.map(({ bytes, charset }) => decodeRun(bytes, charset, sample)).join('');
}

export function fileNameOf(part: Part, sample: Sample): string {
  const headers = `${rawHeader(part, 'content-disposition')};${rawHeader(part, 'content-type')}`;
  const [, quoted, bare] = /\b(?:file)?name\s*=\s*(?:"([^"]*)"|([^;]+))/i.exec(headers) ?? [];
  // A name in the form `filename*=` states its charset reliably, and the splitter has decoded it.
  return /\bfilename\*/i.test(headers) || !(quoted ?? bare)
    ? part.node.filename || ''
    : headerText((quoted ?? bare)!, sample);
}
