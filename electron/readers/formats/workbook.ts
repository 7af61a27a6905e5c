import { read, set_cptable, type CellObject, type ParsingOptions, type WorkBook } from '@e965/xlsx';
import * as codePages from '@e965/xlsx/dist/cpexcel';
import { zipSync } from 'fflate';
import { Refusal } from '../content';
import { cellText, type Cell, type Sheet } from '../tables/sheet';
import { unzipText } from './archive';
import { legacyBook } from './office/biff';
import { WorkbookParts } from './xlsx/parts';
import { readXlsx } from './xlsx/read';
import { numberReader, truthValue, withoutPicture } from './xlsx/values';
import { unescapeXml } from './xlsx/xml';

// Excel 95 and some exporters write text in a code page.
set_cptable(codePages);

const isZip = (bytes: Buffer): boolean => bytes.toString('latin1', 0, 2) === 'PK';

/** SheetJS leaves the names in an OpenDocument escaped. */
function mendOpenDocument(book: WorkBook): WorkBook {
  const Sheets = Object.fromEntries(book.SheetNames.map((name) => [unescapeXml(name), book.Sheets[name]!]));
  return { ...book, Sheets, SheetNames: book.SheetNames.map(unescapeXml) };
}

/** Through SheetJS, which reads XLS, XLSB, OpenDocument and HTML. */
export function openWorkbook(bytes: Buffer, options: ParsingOptions = {}): WorkBook {
  // Repacked, because SheetJS would expand a ZIP without limit. An odd theme would stop it, and none is needed.
  const parts = isZip(bytes) && Object.entries(unzipText(bytes));
  const legacy = legacyBook(bytes);
  const safe = parts
    ? zipSync(Object.fromEntries(parts.filter(([name]) => !name.startsWith('xl/theme/'))), { level: 0 })
    : (legacy?.records ?? bytes);
  try {
    // Only with `cellStyles` does it tell which columns are hidden.
    const book = read(safe, {
      dense: true,
      raw: true,
      cellNF: true,
      cellStyles: true,
      cellHTML: false,
      codepage: legacy?.codepage,
      ...options,
    });
    return book.bookType === 'ods' ? mendOpenDocument(book) : book;
  } catch (error) {
    throw /password|encrypt/i.test(String(error)) ? new Refusal('encrypted') : error;
  }
}

const ERRORS: Record<number, string> = {
  0: '#NULL!',
  7: '#DIV/0!',
  15: '#VALUE!',
  23: '#REF!',
  29: '#NAME?',
  36: '#NUM!',
};

function cellReader(date1904: boolean): (cell: CellObject | undefined) => Cell {
  const toValue = numberReader(date1904);
  return (cell) => {
    if (cell?.v === undefined || cell.t === 'z') return '';
    if (cell.t === 'e') return ERRORS[cell.v as number] ?? '#N/A';
    if (cell.t === 'b') return truthValue(Boolean(cell.v));
    if (cell.t !== 'n') return cell.v instanceof Date ? cell.v.toISOString() : withoutPicture(String(cell.v));
    return Number.isNaN(cell.v) ? '' : toValue(cell.v as number, String(cell.z ?? 'General'));
  };
}

export function readWorkbook(bytes: Buffer): Sheet[] {
  const parts = isZip(bytes) && new WorkbookParts(unzipText(bytes));
  if (parts && parts.sheets.length) return readXlsx(parts);
  const book = openWorkbook(bytes, { cellText: false, cellFormula: false });
  const toCell = cellReader(Boolean(book.Workbook?.WBProps?.date1904));
  return book.SheetNames.map((name, position) => {
    const { '!data': data = [], '!merges': merges = [], '!cols': columns = [] } = book.Sheets[name] ?? {};
    return {
      name,
      kind: 'workbook',
      rows: Array.from(data as (CellObject[] | undefined)[], (row = []) => {
        // Cells that have only a border or a colour may run on to the sheet's last column.
        const cells = row.slice(0, row.findLastIndex((cell) => cell && cell.t !== 'z') + 1);
        return Array.from(cells, toCell);
      }),
      isHidden: Boolean(book.Workbook?.Sheets?.[position]?.Hidden),
      hiddenColumns: new Set(columns.flatMap((column, at) => (column?.hidden ? at : []))),
      merges: merges.flatMap(({ s, e }) => (e.r > s.r ? { column: s.c, top: s.r, bottom: e.r } : [])),
    };
  });
}

/** What a person sees on opening it, so nothing of its hidden sheets. */
export function workbookText(bytes: Buffer): string {
  return readWorkbook(bytes)
    .filter(({ isHidden }) => !isHidden)
    .flatMap(({ rows }) => rows.map((row) => row.map(cellText).filter(Boolean).join('\t')))
    .filter(Boolean)
    .join('\n');
}
