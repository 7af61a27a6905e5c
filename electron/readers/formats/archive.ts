// The parts of a ZIP that is one document: DOCX, XLSX, PPTX, OpenDocument, EPUB or OFD.
import { posix } from 'node:path';
import { unzipSync } from 'fflate';
import { DomUtils, parseDocument } from 'htmlparser2';
import { Refusal } from '../content';
import { MAX_EXPANDED_BYTES } from '../limits';
import type { Budget } from '../source';
import { localName } from './office/xml-text';

export type Parts = Record<string, Uint8Array>;
type Allowance = Pick<Budget, 'expandedBytes'>;

/** Pictures, fonts and embedded files are most of an office document, and are expanded only when they are needed. */
const TEXT_PART = /(\.(xml|rels|opf|x?html?)|^xl\/[^/]*\.bin|^xl\/worksheets\/.*\.bin)$/i;

/** Takes bytes that are about to be expanded out of the budget, or refuses them. */
export function spend(budget: Allowance, bytes: number): void {
  if (bytes > budget.expandedBytes) throw new Refusal('too-large');
  budget.expandedBytes -= bytes;
}

const [END_RECORD, END_BYTES] = [Buffer.from('PK\x05\x06'), 22];
const [ZIP64_LOCATOR, LOCATOR_BYTES] = [0x07064b50, 20];

/** A ZIP is read from its end, where downloads and mail gateways leave padding or a web page. This cuts those off. */
export function withoutTrailer(bytes: Buffer): Buffer {
  for (let at = bytes.length - END_BYTES; at >= 0 && (at = bytes.lastIndexOf(END_RECORD, at)) >= 0; at--) {
    // The true end record follows the directory whose size and place it gives, or the records of a large ZIP.
    const isTrue =
      bytes.readUInt32LE(at + 12) + bytes.readUInt32LE(at + 16) === at ||
      (at >= LOCATOR_BYTES && bytes.readUInt32LE(at - LOCATOR_BYTES) === ZIP64_LOCATOR);
    if (isTrue) return bytes.subarray(0, at + END_BYTES + bytes.readUInt16LE(at + 20));
  }
  return bytes;
}

/** Some programs on Windows write a part's name as a path of theirs. */
const partName = (stored: string): string => stored.replaceAll('\\', '/').replace(/^\.?\//, '');

/** The name and expanded size of each part, with none expanded. */
export function partSizes(bytes: Buffer): Map<string, number> {
  const sizes = new Map<string, number>();
  unzipSync(withoutTrailer(bytes), {
    filter({ name: stored, size, originalSize }) {
      const name = partName(stored);
      // A name may be listed more than once.
      sizes.set(name, (sizes.get(name) ?? 0) + Math.max(size, originalSize));
      return false;
    },
  });
  return sizes;
}

/** Charges the budget for the wanted parts. */
export function reserve(
  bytes: Buffer,
  budget: Allowance,
  isWanted = (name: string) => TEXT_PART.test(name),
): void {
  spend(
    budget,
    [...partSizes(bytes)].reduce((sum, [name, size]) => sum + (isWanted(name) ? size : 0), 0),
  );
}

/** The wanted parts. Each is cut off at its declared size, so a false one cannot pass the limit. */
export function unzipParts(bytes: Buffer, budget: Allowance, isWanted: (name: string) => boolean): Parts {
  reserve(bytes, budget, isWanted);
  const parts = unzipSync(withoutTrailer(bytes), { filter: ({ name }) => isWanted(partName(name)) });
  return Object.fromEntries(Object.entries(parts).map(([name, part]) => [partName(name), part]));
}

/** The parts that can hold text. */
export function unzipText(bytes: Buffer, budget: Allowance = { expandedBytes: MAX_EXPANDED_BYTES }): Parts {
  return unzipParts(bytes, budget, (name) => TEXT_PART.test(name));
}

export const utf8 = (part: Uint8Array | undefined): string => new TextDecoder().decode(part);

/** Where a link in one part leads. A link that starts with a slash counts from the root. */
export function resolvePart(from: string, link: string): string {
  return posix.resolve('/', posix.dirname(from), link.trim().replaceAll('\\', '/')).slice(1);
}

export interface XmlElement {
  attributes: Record<string, string | undefined>;
  text: string;
}

/** The elements with this name, whatever their prefix, in one of the small parts that list the others. */
export function elementsOf(part: Uint8Array | undefined, name: string): XmlElement[] {
  const { children } = parseDocument(utf8(part), { xmlMode: true });
  return DomUtils.findAll((element) => localName(element.name) === name, children).map((element) => ({
    attributes: element.attribs,
    text: DomUtils.textContent(element),
  }));
}
