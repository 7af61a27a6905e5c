import { extract } from '../../electron/readers/extract';
import { fileOf } from './files';

/** The lines of text that are read from these bytes, or the reason why none are. By default the file has no ending. */
export async function linesOf(bytes, { ocr = false, name = 'file' } = {}) {
  const { text, reason } = await extract(fileOf(name, bytes), ocr);
  return reason ?? text.split(/\s*\n\s*/);
}
