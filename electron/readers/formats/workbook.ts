import { read, set_cptable, SSF, type CellObject, type ParsingOptions, type WorkBook } from '@e965/xlsx';
import * as codePages from '@e965/xlsx/dist/cpexcel';
import { zipSync } from 'fflate';
import { Refusal } from '../content';
import { cellText, type Cell, type Sheet, type Value } from '../tables/sheet';
import { unzipText } from './archive';
import { legacyBook } from './office/biff';

// Excel 95 and some exporters write text in a code page.
set_cptable(codePages);

interface NumberFormats {
  format(format: string, value: number, options: { date1904: boolean }): string;
  is_date(format: string): boolean;
}
const formats = SSF as NumberFormats;

export function openWorkbook(bytes: Buffer, options: ParsingOptions = {}): WorkBook {
  // Repacked, because SheetJS would expand a ZIP without limit. An odd theme would stop it, and none is needed.
  const parts = bytes.toString('latin1', 0, 2) === 'PK' && Object.entries(unzipText(bytes));
  const legacy = legacyBook(bytes);
  const safe = parts
    ? zipSync(Object.fromEntries(parts.filter(([name]) => !name.startsWith('xl/theme/'))), { level: 0 })
    : (legacy?.records ?? bytes);
  try {
    // Only with `cellStyles` does it tell which columns are hidden.
    return read(safe, {
      dense: true,
      raw: true,
      cellNF: true,
      cellStyles: true,
      cellHTML: false,
      codepage: legacy?.codepage,
      ...options,
    });
  } catch (error) {
    throw /password|encrypt/i.test(String(error)) ? new Refusal('encrypted') : error;
  }
}

function toValue(value: number, format: string, date1904: boolean): Value {
  // The general format shows a long number as 1.2E+17, and a sum as 0.30000000000000004 unless it is rounded.
  const general = String(Number.isInteger(value) ? value : Number(value.toPrecision(15)));
  if (format === 'General') return { value, format, text: general };
  const show = (as: string): string => {
    try {
      return formats.format(as, value, { date1904 }).trim() || general;
    } catch {
      return general;
    }
  };
  // A format with [h] shows a length of time.
  if (!formats.is_date(format) || /\[[hms]+\]/i.test(format)) return { value, format, text: show(format) };
  const date = show(value < 1 ? 'hh:mm:ss' : Number.isInteger(value) ? 'yyyy-mm-dd' : 'yyyy-mm-dd hh:mm:ss');
  // This format stands for the reader's own way of writing dates.
  return { value, format, date, text: format.startsWith('m/d/yy') ? date : show(format) };
}

const ERRORS: Record<number, string> = {
  0: '#NULL!',
  7: '#DIV/0!',
  15: '#VALUE!',
  23: '#REF!',
  29: '#NAME?',
  36: '#NUM!',
};

/** Returns the function that reads a cell. Formatting is slow and dates repeat, so each is formatted once. */
function cellReader(date1904: boolean): (cell: CellObject | undefined) => Cell {
  const known = new Map<string, Map<number, Value>>();
  return (cell) => {
    if (cell?.v === undefined || cell.t === 'z') return '';
    if (cell.t === 'e') return ERRORS[cell.v as number] ?? '#N/A';
    if (cell.t === 'b') return { value: Boolean(cell.v), format: 'General', text: cell.v ? 'TRUE' : 'FALSE' };
    if (cell.t !== 'n') return cell.v instanceof Date ? cell.v.toISOString() : String(cell.v);
    const [value, format] = [cell.v as number, String(cell.z ?? 'General')];
    if (Number.isNaN(value)) return '';
    if (format === 'General') return toValue(value, format, date1904);
    const values = known.get(format) ?? known.set(format, new Map()).get(format)!;
    return values.get(value) ?? values.set(value, toValue(value, format, date1904)).get(value)!;
  };
}

export function readWorkbook(bytes: Buffer): Sheet[] {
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
