// A workbook as one document: its cells, and what is drawn over them.
import type { Source } from '../../source';
import { reserve, unzipParts } from '../archive';
import { pastedParts, withPasted } from '../scans/pasted';
import { workbookText } from '../workbook';
import { textBoxesOf } from './biff';
import { figuresText, partsText, relationsOf } from './ooxml';

/** The pictures that WPS or Excel keeps in cells are listed by one of these parts. */
const PICTURE_LISTS = ['xl/cellimages.xml', 'xl/richData/richValueRel.xml'];

export async function xlsxText(source: Source): Promise<string> {
  const { bytes, budget } = source;
  reserve(bytes, budget);
  const parts = unzipParts(bytes, budget, (name) =>
    /^xl\/((drawings|diagrams|charts)\/[^/]+\.xml|(richData\/)?_rels\/[^/]+)$/.test(name),
  );
  const text = [workbookText(bytes), partsText(parts, /^xl\/drawings\//), figuresText(parts)].join('\n');
  const pictures = PICTURE_LISTS.flatMap((list) => [...relationsOf(parts, list).values()]);
  // Beside any text, such pictures are mostly photographs that illustrate a row. They do not hold the workbook up.
  return withPasted(source, text, text, () => pastedParts(source, pictures), !text.trim());
}

export const xlsText = ({ bytes }: Source): string => `${workbookText(bytes)}\n${textBoxesOf(bytes)}`;
