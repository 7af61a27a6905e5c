import { unzipSync } from 'fflate';
import { Refusal } from '../content';
import { MAX_EXPANDED_BYTES } from '../limits';

export type Parts = Record<string, Uint8Array>;

/** Pictures, fonts and embedded files are most of an office document, and hold no text that is read. */
const TEXT_PART = /(\.(xml|rels|opf|x?html?)|^xl\/[^/]*\.bin|^xl\/worksheets\/.*\.bin)$/i;

/** A ZIP's parts that can hold text. Each is cut off at its declared size, so a false one cannot pass the limit. */
export function unzipText(bytes: Buffer): Parts {
  let expanded = 0;
  unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (TEXT_PART.test(name) && (expanded += Math.max(size, originalSize)) > MAX_EXPANDED_BYTES)
        throw new Refusal('too-large');
      return false;
    },
  });
  return unzipSync(bytes, { filter: ({ name }) => TEXT_PART.test(name) });
}

/** The names of a ZIP's parts, with none expanded. */
export function partNames(bytes: Buffer): string[] {
  const names: string[] = [];
  unzipSync(bytes, { filter: ({ name }) => !names.push(name) });
  return names;
}

export const utf8 = (part: Uint8Array | undefined): string => new TextDecoder().decode(part);
