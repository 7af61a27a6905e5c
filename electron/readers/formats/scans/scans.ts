// What OCR has read of one document. The first pages come first, so that a long scan can be classified soon. The rest are
// read in steps, each far within the limit on time: a step opens the file again, and is given the pages read so far.
import { Refusal } from '../../content';
import { lettersOf } from '../../letters';
import { FIRST_PAGES, FIRST_PAGES_IN_ALL, MAX_SCANNED_PAGES } from '../../limits';
import { halvedWithin, lightShare, PAPER_SHARE, type Greymap } from './greymap';

export interface Recognised {
  /** The legible lines, in reading order. */
  text: string;
  /** Whether the page shows lines of writing, legible or not. A stray mark or a sign does not count. */
  isWritten: boolean;
}

/** Reads a page, whichever way up it lies. */
export type Engine = (page: Greymap) => Promise<Recognised>;

/** A page is drawn only if it is to be read. */
export type Page = () => Greymap | Promise<Greymap>;
export type Pages = Iterable<Page> | AsyncIterable<Page>;

export interface ReadPage {
  text: string;
  /** It has next to no writing. */
  isPicture: boolean;
}

/** By the file, or the member of it, that they belong to. */
export type ReadPages = Map<string, ReadPage[]>;

const STEP_MILLISECONDS = 15_000;
/** More detail than A4 has at 350 dots an inch only costs time. */
const PAGE_PIXELS = 4100;
/** A shop's sign or a camera's stamp has fewer letters, counted in bytes of UTF-8: 12 Han characters, or 36 Latin ones. */
const SIGN_BYTES = 36;

async function readPage(engine: Engine, pixels: Greymap): Promise<ReadPage> {
  const { text, isWritten } = await engine(pixels);
  const bytes = Buffer.byteLength(lettersOf(text));
  const isTitlePage = bytes > 3 && lightShare(pixels) >= PAPER_SHARE;
  return { text, isPicture: !isWritten && bytes < SIGN_BYTES && !isTitlePage };
}

export class Scans {
  /** Whether pages were met that a further step would read. */
  hasUnread = false;
  /** The pages that have been read, and how many of them earlier steps read. */
  count: number;
  private readonly before: number;
  private readonly met = new Set<string>();
  private readonly deadline = performance.now() + STEP_MILLISECONDS;

  /** With no engine nothing is read. */
  constructor(
    readonly engine?: Engine,
    readonly pages: ReadPages = new Map(),
  ) {
    this.count = this.before = [...pages.values()].flat().length;
  }

  /** As many of a file's pages as have been read so far. If the file `isScan`, it is refused while there are none. */
  async read(trail: string[], pages: Pages, isScan = true): Promise<ReadPage[]> {
    let key = trail.join('/');
    // Two attachments may have one name.
    while (this.met.has(key)) key += '\0';
    this.met.add(key);
    const done = this.pages.get(key) ?? [];
    this.pages.set(key, done);

    let number = 0;
    for await (const page of pages) {
      if (number++ < done.length) continue;
      if (this.count >= MAX_SCANNED_PAGES) break;
      if (!this.engine || !this.isDue(number)) {
        this.hasUnread = true;
        break;
      }
      done.push(await readPage(this.engine, halvedWithin(await page(), PAGE_PIXELS)));
      this.count++;
    }
    if (done.length || !isScan) return done;
    throw new Refusal(!number ? 'damaged' : this.count >= MAX_SCANNED_PAGES ? 'too-large' : 'needs-ocr');
  }

  private isDue(number: number): boolean {
    if (!this.before) return number <= FIRST_PAGES && this.count < FIRST_PAGES_IN_ALL;
    return this.count === this.before || performance.now() < this.deadline;
  }
}
