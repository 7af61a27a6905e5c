import { extract } from '../../electron/readers/extract';
import { Scans } from '../../electron/readers/formats/scans/scans';
import { recognise } from '../../electron/readers/formats/scans/tesseract';
import { fileOf } from './files';

/** The lines of text that are read from these bytes, or the reason why none are. By default the file has no ending. */
export async function linesOf(bytes, { ocr = false, name = 'file' } = {}) {
  const { text, reason } = await extract(fileOf(name, bytes), new Scans(ocr ? recognise : undefined));
  return reason ?? text.split(/\s*\n\s*/);
}
