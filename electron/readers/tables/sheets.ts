import { GuileiError } from '../../../shared/errors';
import { withFile } from '../bytes';
import { reasonFor, Refusal } from '../content';
import { isMarkup } from '../formats/html';
import { plainText } from '../formats/plain';
import { MAX_TABLE_BYTES } from '../limits';
import { sniff } from '../sniff';
import { readDelimited } from './delimited';
import { readJsonLines } from './json-lines';
import type { Sheet } from './sheet';

export interface TableFile {
  sheets: Sheet[];
  /** The bytes of a workbook, as its reader takes them. */
  workbook?: Buffer;
}

async function fromWorkbook(workbook: Buffer): Promise<TableFile> {
  return { sheets: (await import('../formats/workbook')).readWorkbook(workbook), workbook };
}

/** By content: many a file named .xls is really HTML or text. `named` are the headers that the person asked for. */
export async function readTableFile(path: string, named: string[]): Promise<TableFile> {
  try {
    const bytes = withFile(path, (file) => file.read(MAX_TABLE_BYTES));
    const kind = sniff(path, bytes.subarray(0, 64));
    if (kind === 'zip' || kind === 'compound') return await fromWorkbook(bytes);
    if (kind !== 'text' && kind !== 'mail') throw new Refusal('unsupported');
    const text = plainText(bytes);
    if (isMarkup('', text)) return await fromWorkbook(Buffer.from(`\ufeff${text}`));
    const isJson = /\.(jsonl|ndjson)$/i.test(path) || /^\s*\{\s*"/.test(text);
    return { sheets: [isJson ? readJsonLines(path, text) : readDelimited(path, text, named)] };
  } catch (error) {
    throw error instanceof GuileiError
      ? error
      : new GuileiError('table-unreadable', { path, reason: reasonFor(error) });
  }
}
