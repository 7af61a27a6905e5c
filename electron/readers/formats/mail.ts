// EML, and MHT, which is a saved page in the form of a message.
import { isAscii } from 'node:buffer';
import { reasonFor, Refusal } from '../content';
import { encodingOf } from '../decode';
import { fileMember, type Member } from '../members';
import type { Source } from '../source';
import { visibleText } from './html';
import { letterText, saysSomething, type Letter } from './letter';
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
import { isSigned, isSignedBody, signedContent } from './signed';

/** What the walk through a message gathers besides its body. */
interface Found {
  attachments: Part[];
  pictures: Part[];
  /** What was packed into winmail.dat. */
  packed: Letter[];
  sample?: Sample;
}

const SIGNATURE = /^application\/(x-)?(pkcs7|pgp)-signature$/;
/** S/MIME has one type for what is encrypted and for what is only signed. */
const SEALED = /^(multipart\/encrypted|application\/(x-)?pkcs7-mime)$/;
/** PGP signs a plain body by putting lines around it. */
const PGP_SIGNED =
  /^-----BEGIN PGP SIGNED MESSAGE-----\r?\n(?:.+\r?\n)*\r?\n([^]*?)^-----BEGIN PGP SIGNATURE-----[^]*?^-----END PGP SIGNATURE-----/m;

const typeOf = ({ node }: Part): string => node.contentType || 'text/plain';

function isBodyText(part: Part): boolean {
  const { disposition, filename } = part.node;
  return (
    /^text\/(plain|html)$/.test(typeOf(part)) && disposition !== 'attachment' && (!filename || part.node.root)
  );
}

async function textOfPart(part: Part, found: Found): Promise<string> {
  const [bytes, charset] = [await bytesOf(part), (part.node.charset || undefined)?.toLowerCase()];
  const encoding = encodingOf(bytes, charset);
  const text = plainText(bytes, encoding).replace(PGP_SIGNED, '$1');
  // A body in ASCII tells nothing of the headers.
  if (!isAscii(bytes) || /^(gb18030|big5)$/.test(encoding)) found.sample ??= { charset, encoding };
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

/** The body inside a part that only wraps the message, whose attachments become the mail's own. Undefined for any other part. */
async function unwrapped(part: Part, found: Found): Promise<string | undefined> {
  const name = part.node.filename || '';
  try {
    if (name ? isSignedBody(name) : SEALED.test(typeOf(part)))
      return await bodyOf(await splitMessage(signedContent(await bytesOf(part))), found);
    if (!/ms-tnef$/.test(typeOf(part)) && !/^winmail\.dat$/i.test(name)) return undefined;
    found.packed.push((await import('./tnef')).tnefLetter(await bytesOf(part)));
    return '';
  } catch {
    // It is listed as an attachment, with the reason why it cannot be read.
    return undefined;
  }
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
  const inside = multipart ? undefined : await unwrapped(part, found);
  if (inside !== undefined) return inside;
  if (!multipart || SEALED.test(typeOf(part))) {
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
  const worded = texts.some(saysSomething) ? texts.filter(saysSomething) : texts;
  const longest = Math.max(0, ...worded.map((text) => text.length));
  return worded.findLast((text) => text.length >= longest / 2) ?? '';
}

function toMember(part: Part, number: number, sample: Sample): Member {
  const ending = typeOf(part) === 'message/rfc822' ? '.eml' : '';
  const name = fileNameOf(part, sample) || `${number}${ending}`;
  return {
    name,
    async read(source) {
      const bytes = await bytesOf(part);
      if (SEALED.test(typeOf(part)) && !isSigned(bytes)) throw new Refusal('encrypted');
      // A forwarded message is one, whatever it is called.
      return fileMember(name, () => bytes).read({ ...source, name: name + ending });
    },
  };
}

/** Old Macintosh programs end their lines with a carriage return alone. */
const withLineFeeds = (bytes: Buffer): Buffer =>
  bytes.includes('\n') ? bytes : Buffer.from(bytes.toString('latin1').replaceAll('\r', '\n'), 'latin1');

export async function mailText(source: Source): Promise<string> {
  const firstHeader = source.bytes.findIndex((byte) => byte > 0x20 && byte < 0x7f);
  const message = await splitMessage(withLineFeeds(source.bytes.subarray(firstHeader)));
  const found: Found = { attachments: [], pictures: [], packed: [] };
  const own = await bodyOf(message, found);
  const { packed, sample = {} } = found;
  const members = [...found.attachments, ...found.pictures].map((part, i) => toMember(part, i + 1, sample));
  const pictures = members.splice(found.attachments.length);
  // Outlook mostly sends the body twice, plain and packed.
  const unspaced = (text: string): string => text.replace(/\s+/g, '');
  const bodies = packed.map(({ body }) => body).filter((body) => !unspaced(own).includes(unspaced(body)));
  const isRepeated = bodies.some((body) => unspaced(body).includes(unspaced(own)));
  return letterText(source, {
    subject: headerText(rawHeader(message, 'subject'), sample),
    body: (isRepeated ? bodies : [own, ...bodies]).join('\n'),
    attachments: [...members, ...packed.flatMap((letter) => letter.attachments)],
    pictures: [...pictures, ...packed.flatMap((letter) => letter.pictures)],
  });
}
