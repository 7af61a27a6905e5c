// The summary and the legend, which each export writes anew. A person may have worked on the last ones, so the
// workbook notes a fingerprint of each as it was written: one that still matches is replaced, and any other is renamed.
import { createHash } from 'node:crypto';
import { RESULT_PREFIX } from '../../../readers/tables/header-words';
import type { SheetEntry } from '../../../readers/formats/xlsx/parts';
import { readXlsx } from '../../../readers/formats/xlsx/read';
import {
  attribute,
  element,
  elementsIn,
  PREFIX,
  prefixOf,
  splitSheet,
  withAttribute,
  withChild,
  withPrefix,
} from '../../../readers/formats/xlsx/xml';
import { Package } from './package';
import { addSheet, freeName, isSameName, sheetXml, type Cell, type NewSheet } from './write';

/** Of the values, and of which cells look alike. Saving the workbook in another program changes neither. */
function fingerprint(rows: Cell[][], xml: string): string {
  const values = rows.flatMap((cells, row) =>
    cells.flatMap((cell, column) => {
      const value = (typeof cell === 'object' ? cell?.value : cell) ?? '';
      return value === '' ? [] : [row, column, typeof value === 'number' ? value.toFixed(9) : value];
    }),
  );
  const styles = elementsIn(xml, 'c').flatMap((cell) =>
    cell.includes('</') ? (attribute(cell, 's') ?? '0') : [],
  );
  const distinct = [...new Set(styles)];
  const looks = styles.map((style) => distinct.indexOf(style));
  return createHash('sha256')
    .update(JSON.stringify([values, looks]))
    .digest('hex')
    .slice(0, 16);
}

const stampName = (sheet: string): string => `_${sheet}`;
const isStampOf = (sheet: string, xml: string): boolean =>
  isSameName(attribute(xml, 'name') ?? '', stampName(sheet));

/** The fingerprint is kept as a hidden name, which spreadsheet programs save with the rest. */
function stamp(book: Package, sheet: string, print: string): void {
  book.edit(book.workbook, (workbook) => {
    // The list of names has a fixed place.
    const before = ['externalReferences', 'functionGroups', 'sheets'].find((tag) =>
      element(tag).test(workbook),
    )!;
    const listed = element('definedNames').test(workbook)
      ? workbook.replace(element('definedName', 'g'), (xml) => (isStampOf(sheet, xml) ? '' : xml))
      : workbook.replace(element(before), `$&<${prefixOf(workbook)}definedNames/>`);
    const name = `<definedName name="${stampName(sheet)}" hidden="1">"${print}"</definedName>`;
    return withChild(listed, 'definedNames', name);
  });
}

/** What a person may add without changing a value, and new rows would leave in the wrong place. */
const ADDITION = new RegExp(
  `<${PREFIX}(f|autoFilter|sortState|mergeCell|conditionalFormatting|dataValidation|hyperlink|sparkline)[\\s/>]`,
);

/** Tables, charts, pictures and notes are parts of their own. */
const hasAdditions = (book: Package, part: string): boolean =>
  ADDITION.test(book.read(part)) || book.relations(part).some(({ kind }) => kind !== 'printerSettings');

/** Formulas, names, charts, links and pivot tables follow the sheet, as they do when Excel renames it. */
function setAside(book: Package, { name }: SheetEntry): void {
  const aside = freeName(
    `${name}_old`,
    book.sheets.map((sheet) => sheet.name),
  );
  const quote = "(?:'|&apos;)";
  const reference = new RegExp(
    `(?<=${quote})${name}(?=${quote}!)|(?<![\\p{L}\\p{N}_.\\]])${name}(?=!)`,
    'giu',
  );
  const holders = element('(?:f|formula[12]?|\\w+Formula|definedName|hyperlink)', 'g');
  const renamed = (xml: string, key: string): string =>
    isSameName(attribute(xml, key) ?? '', name) ? withAttribute(xml, key, aside) : xml;
  book.editAll((xml) =>
    xml
      .replace(holders, (holder) => holder.replace(reference, aside))
      .replace(element('sheet', 'g'), (sheet) => renamed(sheet, 'name'))
      .replace(element('worksheetSource', 'g'), (source) => renamed(source, 'sheet')),
  );
}

/** Only the cells are replaced, so widths and the page's setup stay. */
function replaceCells(book: Package, part: string, xml: string): void {
  book.edit(part, (old) => {
    const [head, , rest] = splitSheet(old);
    return head.replace(element('dimension'), '') + withPrefix(splitSheet(xml)[1], prefixOf(head)) + rest;
  });
  book.recalculate();
}

export function putSheet(book: Package, sheet: NewSheet): void {
  const { name, rows } = sheet;
  const xml = sheetXml(book, sheet);
  if (!name.startsWith(RESULT_PREFIX)) return addSheet(book, name, xml);
  const print = fingerprint(rows, xml);
  const known = book.sheets.find((other) => isSameName(other.name, name));
  if (known) {
    const found = fingerprint(readXlsx(book, [known])[0]!.rows, book.read(known.part));
    if (found === print) return;
    const isAsWritten = elementsIn(book.read(book.workbook), 'definedName').some(
      (entry) => isStampOf(name, entry) && entry.includes(found),
    );
    if (isAsWritten && !hasAdditions(book, known.part)) replaceCells(book, known.part, xml);
    else setAside(book, known);
  }
  if (!book.sheets.some((other) => isSameName(other.name, name))) addSheet(book, name, xml);
  stamp(book, name, print);
}

export function writeWorkbook(sheets: NewSheet[]): Buffer {
  const book = Package.blank();
  for (const sheet of sheets) putSheet(book, sheet);
  return book.save();
}
