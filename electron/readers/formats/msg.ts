// Outlook's MSG ([MS-OXMSG]): a compound file with a stream for each property, and a folder for each attachment.
import { decompressRTF } from '@kenjiuno/decompressrtf';
import { Refusal } from '../content';
import { decode, encodingOf, encodingOfPage } from '../decode';
import { fileMember, type Member } from '../members';
import type { Source } from '../source';
import { streamsOf, type Streams } from './compound';
import { visibleText } from './html';
import { letterText, saysSomething, type Letter } from './letter';
import { parseRtf } from './office/rtf';
import { plainText } from './plain';

/** A stream is named after a property and its type. */
export const PROPERTIES = {
  ...{ subject: '0037', from: '0c1a', to: '0e04', body: '1000', html: '1013', rtf: '1009' },
  ...{ content: '3701', longName: '3707', shortName: '3704', shownName: '3001', contentId: '3712' },
};
export const [ANSI, UNICODE, BINARY, MESSAGE] = ['001e', '001f', '0102', '000d'];
/** In the table of properties of a fixed size, the code page's value lies eight bytes after this tag. */
const CODE_PAGE_TAG = Buffer.from('0300fd3f', 'hex');

export const streamName = (folder: string, property: string, type: string): string =>
  `${folder}__substg1.0_${property}${type}`;

function compressedRtfText(bytes: Buffer): string {
  // The library trusts the length in the header, and would go on past the end.
  if (bytes.readUInt32LE(0) > bytes.length) throw new Refusal('damaged');
  return parseRtf(Buffer.from(decompressRTF([...bytes]))).text;
}

/** The message in a folder of the file: its root, or the place of an attached message. */
export function outlookLetter(streams: Streams, root: string, codePage?: number): Letter {
  const stream = (property: string, type: string, folder = root): Buffer | undefined =>
    streams.get(streamName(folder, property, type));
  // The strings that are not Unicode share one code page. Some programs end each with a NUL, which is no text.
  const strings = [...streams].flatMap(([name, bytes]) =>
    name.startsWith(root) && name.endsWith(ANSI) ? bytes : [],
  );
  const declared = codePage ? encodingOfPage(codePage) : undefined;
  const encoding = encodingOf(Buffer.from(Buffer.concat(strings).filter(Boolean)), declared);
  const text = (property: string, folder = root): string => {
    const [unicode, ansi] = [stream(property, UNICODE, folder), stream(property, ANSI, folder)];
    const value = unicode?.toString('utf16le') ?? (ansi ? decode(ansi, encoding) : '');
    return value.replaceAll('\0', '').trim();
  };

  const [html, rtf] = [stream(PROPERTIES.html, BINARY), stream(PROPERTIES.rtf, BINARY)];
  let body = text(PROPERTIES.body);
  if (!saysSomething(body)) body = visibleText(html ? plainText(html) : text(PROPERTIES.html)).trim() || body;
  if (!body && rtf) body = compressedRtfText(rtf);

  const letter: Letter = {
    subject: text(PROPERTIES.subject),
    from: text(PROPERTIES.from),
    to: text(PROPERTIES.to),
    body,
    attachments: [],
    pictures: [],
  };
  const folders = [...streams.keys()].filter(
    (path) => path.startsWith(root) && /^__attach_version1\.0_#\w+\/$/.test(path.slice(root.length)),
  );
  for (const [i, folder] of folders.sort().entries()) {
    const { longName, shortName, shownName, content, contentId } = PROPERTIES;
    const name =
      text(longName, folder) || text(shortName, folder) || text(shownName, folder) || String(i + 1);
    const inner = `${streamName(folder, content, MESSAGE)}/`;
    const member: Member = streams.has(inner)
      ? { name, read: (source) => letterText(source, outlookLetter(streams, inner, codePage)) }
      : fileMember(name, () => stream(content, BINARY, folder) ?? Buffer.alloc(0));
    const isInBody = text(contentId, folder) && /\.(png|jpe?g|gif|bmp)$/i.test(name);
    (isInBody ? letter.pictures : letter.attachments).push(member);
  }
  return letter;
}

export function msgLetter(bytes: Buffer): Letter {
  const streams = streamsOf(bytes);
  const table = streams.get('__properties_version1.0') ?? Buffer.alloc(0);
  const at = table.indexOf(CODE_PAGE_TAG);
  return outlookLetter(streams, '', at < 0 ? undefined : table.readUInt32LE(at + 8));
}

export const msgText = (source: Source): Promise<string> => letterText(source, msgLetter(source.bytes));
