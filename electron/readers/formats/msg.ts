// Outlook's MSG ([MS-OXMSG]): a compound file with a stream for each property, and a folder for each attachment.
import { decompressRTF } from '@kenjiuno/decompressrtf';
import { Refusal } from '../content';
import { decode, encodingOf } from '../decode';
import { fileMember, withMembers, type Member } from '../members';
import type { Source } from '../source';
import { streamsOf, type Streams } from './compound';
import { visibleText } from './html';
import { withSubject } from './mail';
import { parseRtf } from './office/rtf';
import { plainText } from './plain';

/** A stream is named after a property and its type. */
const [SUBJECT, BODY, HTML_BODY, RTF_BODY] = ['0037', '1000', '1013', '1009'];
const [CONTENT, LONG_NAME, SHORT_NAME, SHOWN_NAME, CONTENT_ID] = ['3701', '3707', '3704', '3001', '3712'];
const [ANSI, UNICODE, BINARY, MESSAGE] = ['001e', '001f', '0102', '000d'];

const streamName = (folder: string, property: string, type: string): string =>
  `${folder}__substg1.0_${property}${type}`;

function compressedRtfText(bytes: Buffer): string {
  // The library trusts the length in the header, and would go on past the end.
  if (bytes.readUInt32LE(0) > bytes.length) throw new Refusal('damaged');
  return parseRtf(Buffer.from(decompressRTF([...bytes]))).text;
}

/** The message in a folder of the file: its root, or the place of an attached message. */
function messageText(source: Source, streams: Streams, root: string): Promise<string> {
  const stream = (property: string, type: string, folder = root): Buffer | undefined =>
    streams.get(streamName(folder, property, type));
  // The strings that are not Unicode share one code page. Some programs end each with a NUL, which is no text.
  const strings = [...streams].flatMap(([name, bytes]) =>
    name.startsWith(root) && name.endsWith(ANSI) ? bytes : [],
  );
  const encoding = encodingOf(Buffer.from(Buffer.concat(strings).filter(Boolean)));
  const text = (property: string, folder = root): string => {
    const ansi = stream(property, ANSI, folder);
    const value = ansi ? decode(ansi, encoding) : stream(property, UNICODE, folder)?.toString('utf16le');
    return (value ?? '').replaceAll('\0', '').trim();
  };

  const [html, rtf] = [stream(HTML_BODY, BINARY), stream(RTF_BODY, BINARY)];
  const body =
    text(BODY) ||
    visibleText(html ? plainText(html) : text(HTML_BODY)).trim() ||
    (rtf ? compressedRtfText(rtf) : '');

  const folders = [...streams.keys()].filter(
    (path) => path.startsWith(root) && /^__attach_version1\.0_#\w+\/$/.test(path.slice(root.length)),
  );
  const members = folders.sort().flatMap((folder, i): Member | [] => {
    const name =
      text(LONG_NAME, folder) || text(SHORT_NAME, folder) || text(SHOWN_NAME, folder) || String(i + 1);
    // As in EML, pictures shown inside the body are read only if there is nothing else.
    if (body.trim() && text(CONTENT_ID, folder) && /\.(png|jpe?g|gif|bmp)$/i.test(name)) return [];
    const inner = `${streamName(folder, CONTENT, MESSAGE)}/`;
    return streams.has(inner)
      ? { name, read: (member) => messageText(member, streams, inner) }
      : fileMember(name, () => stream(CONTENT, BINARY, folder) ?? Buffer.alloc(0));
  });
  return withMembers(source, withSubject(text(SUBJECT), body), members);
}

export const msgText = (source: Source): Promise<string> => messageText(source, streamsOf(source.bytes), '');
