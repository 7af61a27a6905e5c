import { constants, getPriority, setPriority } from 'node:os';
import type { Content } from '../../readers/content';
import { extract } from '../../readers/extract';
import { Scans, type Engine, type ReadPages } from '../../readers/formats/scans/scans';

export interface ScanStep {
  /** The whole document, with the pages that have been read so far. */
  content: Content;
  /** Those pages, to be given to the next step. */
  pages: ReadPages;
  pagesRead: number;
  isDone: boolean;
}

const tesseract: Engine = async (page) =>
  (await import('../../readers/formats/scans/tesseract')).recognise(page);
let ppOcr: Engine | undefined;

/** Reads a file with OCR: the language pack's, given its folder. Without `known` it reads the first scanned pages. */
export async function readScans(path: string, pack?: string, known?: ReadPages): Promise<ScanStep> {
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  // It is loaded first, since any failure within `extract` is taken for the file's.
  const engine = pack
    ? (ppOcr ??= await (await import('../../pack/ocr/engine')).loadEngine(pack))
    : tesseract;
  const scans = new Scans(engine, known);
  const content = await extract(path, scans);
  return {
    content: 'text' in content ? { text: content.text } : content,
    pages: scans.pages,
    pagesRead: scans.count,
    isDone: !scans.hasUnread,
  };
}
