// A signed or encrypted message or file in CMS (RFC 5652), as in smime.p7m. The signature is not checked.
import { Constructed, fromBER, OctetString, type AsnType } from 'asn1js';
import { Refusal } from '../content';
import { MAX_FILE_BYTES } from '../limits';
import type { Source } from '../source';

/** The object identifier of signed data, 1.2.840.113549.1.7.2. It follows a tag and a length of at most five bytes. */
const SIGNED_DATA = Buffer.from('06092a864886f70d010702', 'hex');
/** A program that signs as it sends cuts the content into pieces of 1,000 bytes or more. */
const LIMITS = { maxContentLength: MAX_FILE_BYTES, maxNodes: MAX_FILE_BYTES / 1000, parseEmbedded: false };

export const isSigned = (bytes: Buffer): boolean => bytes.subarray(0, 17).includes(SIGNED_DATA);

/** What was signed. */
export function signedContent(bytes: Buffer): Buffer {
  if (!isSigned(bytes)) throw new Refusal('encrypted');
  const { offset, result } = fromBER(bytes, LIMITS);
  if (offset < 0) throw new Refusal('damaged');
  // The way down is ContentInfo, [0], SignedData, EncapsulatedContentInfo, [0].
  const content = [1, 0, 2, 1, 0].reduce<AsnType | undefined>(
    (node, child) => (node instanceof Constructed ? node.valueBlock.value[child] : undefined),
    result,
  );
  // A signature that is kept apart from its file, or a list of certificates.
  if (!(content instanceof OctetString)) throw new Refusal('unsupported');
  return Buffer.from(content.getValue());
}

/** Mail programs give this name to a signed body. Any other signed file is named as 合同.pdf.p7m is. */
export const isSignedBody = (name: string): boolean => /(^|[/\\])smime\.p7m$/i.test(name);

export function signedText(source: Source): string | Promise<string> {
  const name = source.name.replace(/\.p7m$/i, isSignedBody(source.name) ? '.eml' : '');
  return source.textOf({ ...source, name, bytes: signedContent(source.bytes) });
}
