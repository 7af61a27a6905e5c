// A workbook as one document: its cells, and what is drawn over them.
import type { Source } from '../../source';
import { reserve, unzipParts } from '../archive';
import { workbookText } from '../workbook';
import { textBoxesOf } from './biff';
import { figuresText, partsText } from './ooxml';

export function xlsxText({ bytes, budget }: Source): string {
  reserve(bytes, budget);
  const parts = unzipParts(bytes, budget, (name) =>
    /^xl\/(drawings|diagrams|charts)\/[^/]+\.xml$/.test(name),
  );
  return [workbookText(bytes), partsText(parts, /^xl\/drawings\//), figuresText(parts)].join('\n');
}

export const xlsText = ({ bytes }: Source): string => `${workbookText(bytes)}\n${textBoxesOf(bytes)}`;
