// EML, and MHT, which is a saved page in the form of a message.
import { reasonFor, Refusal } from '../content';
import { fileMember, withMembers, type Member } from '../members';
import type { Source } from '../source';
import { visibleText } from './html';
import {
  bytesOf,
  fileNameOf,
  headerText,
  rawHeader,
  splitMessage,
  type Part,
  type Sample,
} from './mail-parts';
import { mainText } from './main-text';
import { plainText } from './plain';

/** What the walk through a message gathers besides its body. */
interface Found {
  attachments: Part[];
  /** Pictures shown inside the body: mostly logos, and so read only if there is nothing else. */
  pictures: Part[];
  sample: Sample;
}

const SIGNATURE = /^application\/(x-)?(pkcs7|pgp)-signature$/;
const ENCRYPTED = /^(multipart\/encrypted|application\/(x-)?pkcs7-mime)$/;

const typeOf = ({ node }: Part): string => node.contentType || 'text/plain';

function isBodyText(part: Part): boolean {
  const { disposition, filename } = part.node;
  return (
    /^text\/(plain|html)$/.test(typeOf(part)) && disposition !== 'attachment' && (!filename || part.node.root)
  );
}

async function textOfPart(part: Part, found: Found): Promise<string> {
  const sample = { bytes: await bytesOf(part), charset: (part.node.charset || undefined)?.toLowerCase() };
  if (!found.sample.bytes.length) found.sample = sample;
  const text = plainText(sample.bytes);
  if (typeOf(part) === 'text/plain')
    return part.node.flowed ? text.replace(/ \r?\n/g, part.node.delSp ? '' : ' ') : text;
  // A browser notes where a saved page came from. A letter written in HTML has no menus to leave out.
  return /^https?:/i.test(rawHeader(part, 'content-location')) ? mainText(text) : visibleText(text);
}

/** The first of related parts is the page; the rest are its pictures, styles and frames. */
async function relatedText([page, ...resources]: Part[], found: Found): Promise<string> {
  const texts = page ? [await bodyOf(page, found)] : [];
  const isFrames = page && /<frameset/i.test((await bytesOf(page)).toString('latin1'));
  for (const part of resources) {
    const isPicture =
      typeOf(part).startsWith('image/') || /\.(png|jpe?g|gif|bmp)$/i.test(part.node.filename || '');
    if (isPicture && (part.node.disposition !== 'attachment' || rawHeader(part, 'content-id')))
      found.pictures.push(part);
    else if (part.node.filename || part.node.disposition === 'attachment') found.attachments.push(part);
    else if (isFrames && isBodyText(part)) texts.push(await textOfPart(part, found));
  }
  return texts.join('\n');
}

/** The text of every part that is shown in line. */
async function bodyOf(part: Part, found: Found): Promise<string> {
  const { multipart, filename, parentNode } = part.node;
  if (isBodyText(part)) {
    try {
      return await textOfPart(part, found);
    } catch (error) {
      // Bytes that only claim to be text are listed as an attachment.
      if (reasonFor(error) !== 'unsupported') throw error;
    }
  }
  if (!multipart || ENCRYPTED.test(typeOf(part))) {
    const isAlternative = !filename && parentNode && parentNode.multipart === 'alternative';
    if (
      typeOf(part).startsWith('image/') &&
      part.node.disposition !== 'attachment' &&
      rawHeader(part, 'content-id')
    )
      found.pictures.push(part);
    else if (!isAlternative && !SIGNATURE.test(typeOf(part))) found.attachments.push(part);
    return '';
  }
  if (multipart === 'related') return relatedText(part.children, found);
  const texts: string[] = [];
  for (const child of part.children) texts.push((await bodyOf(child, found)).trim());
  if (multipart !== 'alternative') return texts.join('\n');
  // The last alternative is the richest, unless it is a stub or a picture of the text.
  const longest = Math.max(0, ...texts.map((text) => text.length));
  return texts.findLast((text) => text.length >= longest / 2) ?? '';
}

function toMember(part: Part, number: number, sample: Sample): Member {
  const ending = typeOf(part) === 'message/rfc822' ? '.eml' : '';
  const name = fileNameOf(part, sample) || `${number}${ending}`;
  return {
    name,
    async read(source) {
      if (ENCRYPTED.test(typeOf(part))) throw new Refusal('encrypted');
      // A forwarded message is one, whatever it is called.
      return fileMember(name, () => bytesOf(part)).read({ ...source, name: name + ending });
    },
  };
}

/** A saved page's subject is its title, with which its text starts already. */
export function withSubject(subject: string, body: string): string {
  return body.trimStart().startsWith(subject) ? body : `${subject}\n${body}`;
}

/** Old Macintosh programs end their lines with a carriage return alone. */
const withLineFeeds = (bytes: Buffer): Buffer =>
  bytes.includes('\n') ? bytes : Buffer.from(bytes.toString('latin1').replaceAll('\r', '\n'), 'latin1');

/** The subject, the body and the attachments. */
export async function mailText(source: Source): Promise<string> {
  const firstHeader = source.bytes.findIndex((byte) => byte > 0x20 && byte < 0x7f);
  const message = await splitMessage(withLineFeeds(source.bytes.subarray(firstHeader)));
  const found: Found = { attachments: [], pictures: [], sample: { bytes: Buffer.alloc(0) } };
  const body = await bodyOf(message, found);
  const attached = body.trim() ? found.attachments : [...found.attachments, ...found.pictures];
  return withMembers(
    source,
    withSubject(headerText(rawHeader(message, 'subject'), found.sample), body),
    attached.map((part, i) => toMember(part, i + 1, found.sample)),
  );
}
