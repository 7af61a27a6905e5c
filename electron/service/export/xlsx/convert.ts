// Opens any kind of workbook as XLSX. XLS, XLSB, OpenDocument and HTML are converted by SheetJS, which writes back
// whatever it has read without checking it, so it is given only what it writes soundly.
import type { CellObject, WorkBook, WorkSheet } from '@e965/xlsx';
import { MAX_COLUMNS, refOf } from '../../../readers/formats/xlsx/addresses';
import { escapeControls } from '../../../readers/formats/xlsx/xml';
import { Package } from './package';
import { freeName } from './write';

/** Other programs allow names that Excel does not, and Excel keeps "History" for itself. */
function legalNames(names: string[]): string[] {
  const taken = ['History'];
  for (const name of names)
    taken.push(freeName(name.replace(/[:\\/?*[\]\p{Cc}]|^'|'$/gu, '_') || '_', taken));
  return taken.slice(1);
}

/** A string or an error, or else the sheet of a reference, in quotes or not. */
const SHEET_REFERENCE = /"[^"]*"|#[A-Z/\d]+!|'((?:[^']|'')+)'!|([\p{L}\p{N}_.:]+)!/gu;

/**
 * SheetJS leaves a sheet such as 1月 or Q1 without the quotes that it needs. Nothing is returned for a formula that
 * names what is not kept: a sheet that is not among `sheets` or, in brackets, a formatted table or another file.
 */
function soundFormula(formula: string, sheets: string[]): string | undefined {
  let isSound = !formula.includes('[');
  const quoted = formula.replace(SHEET_REFERENCE, (token, inQuotes?: string, bare?: string) => {
    const span = inQuotes ?? bare;
    if (!span) return token;
    isSound &&= span.split(':').every((name) => sheets.includes(name.replaceAll("''", "'")));
    return `'${span}'!`;
  });
  return isSound ? quoted : undefined;
}

/** A cell that loses its formula keeps its value. */
function soundSheet(sheet: WorkSheet, mend: (formula: string) => string | undefined): WorkSheet {
  // A blank row is a hole in the list, on which SheetJS would crash.
  const rows = Array.from((sheet['!data'] ?? []) as (CellObject[] | undefined)[], (cells = []) => cells);
  let right = 0;
  for (const cells of rows) {
    right = Math.min(Math.max(right, cells.length - 1), MAX_COLUMNS - 1);
    cells.forEach((cell: CellObject | undefined) => {
      if (cell?.f) cell.f = mend(cell.f);
      if (typeof cell?.v === 'string') cell.v = escapeControls(cell.v);
      // An XLS note is read together with the bytes that follow it.
      for (const note of cell?.c ?? []) note.t = note.t.split('\0')[0]!;
    });
  }
  const ref = rows.length ? refOf({ left: 0, top: 0, right, bottom: rows.length - 1 }) : undefined;
  return { ...sheet, '!data': rows, '!ref': ref };
}

/** The theme is left out: SheetJS garbles its text, and no colour or font that is kept refers to it. */
function soundBook({ SheetNames, Sheets, Workbook = {}, Props, bookType }: WorkBook): WorkBook {
  const names = legalNames(SheetNames);
  const unchanged = SheetNames.filter((name, i) => name === names[i]);
  // SheetJS mistranslates OpenDocument's formulas.
  const mend = (formula = ''): string | undefined =>
    bookType === 'ods' ? undefined : soundFormula(formula, unchanged);
  const defined = Workbook.Names ?? [];
  const lost = defined.filter(({ Ref, Name }) => !mend(Ref) || /[^\p{L}\p{N}_.\\]/u.test(Name));
  const mendCell = (formula: string): string | undefined =>
    lost.some(({ Name }) => formula.includes(Name)) ? undefined : mend(formula);
  return {
    SheetNames: names,
    Sheets: Object.fromEntries(
      names.map((name, i) => [name, soundSheet(Sheets[SheetNames[i]!] ?? {}, mendCell)]),
    ),
    Props: { Title: Props?.Title, Author: Props?.Author },
    Workbook: {
      Sheets: Workbook.Sheets?.map(({ Hidden }) => ({ Hidden })),
      WBProps: { date1904: Workbook.WBProps?.date1904 },
      // A name's comment would be written unescaped.
      Names: defined.flatMap((name) =>
        lost.includes(name) ? [] : { ...name, Ref: mend(name.Ref)!, Comment: undefined },
      ),
    },
  };
}

export async function openAsXlsx(bytes: Buffer): Promise<Package> {
  const own = bytes.toString('latin1', 0, 2) === 'PK' && Package.open(bytes);
  if (own && own.sheets.length) {
    own.makePlain();
    // An earlier conversion may have written the theme's UTF-8 as Latin-1, byte-order mark and all.
    const theme = own.partOfKind('theme');
    if (theme && own.read(theme).startsWith('ï»¿'))
      own.edit(theme, (xml) => Buffer.from(xml, 'latin1').toString());
    return own;
  }
  const [{ write }, { openWorkbook }] = await Promise.all([
    import('@e965/xlsx'),
    import('../../../readers/formats/workbook'),
  ]);
  const book = soundBook(openWorkbook(bytes));
  const converted = Package.open(write(book, { type: 'buffer', bookType: 'xlsx', bookSST: true }) as Buffer);
  // SheetJS lets through some of the characters that XML forbids.
  // eslint-disable-next-line no-control-regex
  converted.editAll((xml) => xml.replace(/[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]/g, escapeControls));
  return converted;
}
