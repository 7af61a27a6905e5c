import { read, set_cptable, type CellObject, type WorkBook, type WorkSheet } from '@e965/xlsx';
import * as codePages from '@e965/xlsx/dist/cpexcel';
import { zipSync } from 'fflate';
import { Refusal } from '../content';
import { cellText, type Cell, type Sheet } from '../tables/sheet';
import { unzipText } from './archive';

// Excel 95 and some exporters write text in a code page.
set_cptable(codePages);

function open(bytes: Buffer): WorkBook {
  // Repacked, because SheetJS would expand a ZIP without limit.
  const safe = bytes.toString('latin1', 0, 2) === 'PK' ? zipSync(unzipText(bytes), { level: 0 }) : bytes;
  try {
    return read(safe, { dense: true, raw: true, cellNF: true, cellFormula: false, cellHTML: false });
  } catch (error) {
    throw /password|encrypt/i.test(String(error)) ? new Refusal('encrypted') : error;
  }
}

function toCell(cell: CellObject | undefined): Cell {
  if (cell?.t !== 'n') return cell?.w ?? String(cell?.v ?? '');
  const [value, format] = [cell.v as number, String(cell.z ?? 'General')];
  // The general format shows a long number as 1.2E+17.
  return { value, format, text: format === 'General' ? String(value) : (cell.w ?? String(value)) };
}

function rowsOf(sheet: WorkSheet): Cell[][] {
  const rows = Array.from((sheet['!data'] ?? []) as (CellObject[] | undefined)[], (row) =>
    Array.from(row ?? [], toCell),
  );
  // A label is often written once, in a cell merged down over its rows.
  for (const { s: first, e: last } of sheet['!merges'] ?? []) {
    for (const row of rows.slice(first.r + 1, last.r + 1)) {
      while (row.length < first.c) row.push('');
      row[first.c] = rows[first.r]![first.c] ?? '';
    }
  }
  return rows;
}

export function readWorkbook(bytes: Buffer): Sheet[] {
  const book = open(bytes);
  return book.SheetNames.map((name) => ({ name, rows: rowsOf(book.Sheets[name]!) }));
}

export function workbookText(bytes: Buffer): string {
  return readWorkbook(bytes)
    .flatMap(({ rows }) => rows.map((row) => row.map(cellText).filter(Boolean).join('\t')))
    .filter(Boolean)
    .join('\n');
}
