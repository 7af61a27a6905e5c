// Reads the cells of an XLSX workbook. SheetJS, which reads every other kind, takes three times as long over a large one.
import { Refusal } from '../../content';
import type { Cell, Merge, Sheet } from '../../tables/sheet';
import type { WorkbookParts } from './parts';
import { builtInFormat, numberReader, truthValue, withoutPicture } from './values';
import { columnOf, MAX_COLUMNS, MAX_ROWS, rangeOf } from './addresses';
import {
  attribute,
  ATTRIBUTES,
  element,
  elementsIn,
  PREFIX,
  splitSheet,
  unescapeText,
  unescapeXml,
} from './xml';

const PLAIN_STRING = /^<t(?: xml:space="preserve")?>([^<]*)<\/t>$/;
const [RUN, PHONETIC, VALUE, INLINE] = [element('t', 'g'), element('rPh', 'g'), element('v'), element('is')];

/** A string may be in several runs of different styles, and have a guide to its pronunciation, which is not shown. */
function stringIn(xml = ''): string {
  const runs =
    PLAIN_STRING.exec(xml)?.slice(1) ??
    Array.from(xml.replace(PHONETIC, '').matchAll(RUN), (run) => run[2] ?? '');
  return withoutPicture(unescapeText(runs.map(unescapeXml).join('')));
}

/** The number format of each style. */
function formatsIn(styles: string): string[] {
  const items = (list: string, item: string): string[] =>
    elementsIn(element(list).exec(styles)?.[2] ?? '', item);
  const idOf = (xml: string): number => Number(attribute(xml, 'numFmtId') ?? 0);
  const own = new Map(items('numFmts', 'numFmt').map((xml) => [idOf(xml), attribute(xml, 'formatCode')]));
  return items('cellXfs', 'xf').map((xml) => own.get(idOf(xml)) ?? builtInFormat(idOf(xml)));
}

/** From a cell's type, style and stored value. */
type CellReader = (type: string | undefined, style: string | undefined, value: string | undefined) => Cell;

const isOn = (value: string | undefined): boolean => value === '1' || value === 'true';

function cellReader(book: WorkbookParts): CellReader {
  const read = (kind: string): string => book.read(book.partOfKind(kind) ?? '');
  const strings = Array.from(read('sharedStrings').matchAll(element('si', 'g')), (item) => stringIn(item[2]));
  const formats = formatsIn(read('styles'));
  const [settings = ''] = elementsIn(book.read(book.workbook), 'workbookPr');
  const toValue = numberReader(isOn(attribute(settings, 'date1904')));
  return (type, style, value) => {
    if (!value) return '';
    if (type === 's') {
      const text = strings[Number(value)];
      if (text === undefined) throw new Refusal('damaged');
      return text;
    }
    if (type === 'b') return truthValue(isOn(value));
    const number = !type || type === 'n' ? Number(value) : NaN;
    // An error, the text that a formula gave, or a date written out.
    if (Number.isNaN(number)) return withoutPicture(unescapeText(unescapeXml(value)));
    return toValue(number, formats[Number(style ?? 0)] ?? 'General');
  };
}

/** A cell as Excel writes it, which is most of a sheet; any other cell; or the start of a row. */
const TOKEN = new RegExp(
  [
    String.raw`<c r="([A-Z]+)\d+"(?: s="(\d+)")?(?: t="(\w+)")?(?:/>|><v>([^<]*)</v></c>|><is>(<t>[^<]*</t>)</is></c>)`,
    `(<${PREFIX}c${ATTRIBUTES})(?:/>|>([^]*?)</${PREFIX}c>)`,
    `<${PREFIX}row(?: r="(\\d+)"|(${ATTRIBUTES})/?>)`,
  ].join('|'),
  'g',
);

/** A row or cell that states no address follows the one before. */
function rowsIn(data: string, toCell: CellReader): Cell[][] {
  const rows: Cell[][] = [];
  let [row, column] = [-1, -1];
  for (const token of data.matchAll(TOKEN)) {
    const [, letters, style, type, value, inline, tag, content = '', number, attributes] = token;
    let cell: Cell;
    if (letters) {
      column = columnOf(letters);
      cell = inline ? stringIn(inline) : toCell(type, style, value);
    } else if (tag) {
      const address = attribute(tag, 'r');
      column = address ? columnOf(address) : column + 1;
      // Excel keeps its own pictures in cells as errors with metadata.
      if (attribute(tag, 'vm') && VALUE.exec(content)?.[2] === '#VALUE!') continue;
      const string = INLINE.exec(content);
      cell = string
        ? stringIn(string[2])
        : toCell(attribute(tag, 't'), attribute(tag, 's'), VALUE.exec(content)?.[2]);
    } else {
      [row, column] = [Number(number ?? attribute(`<row${attributes}`, 'r') ?? row + 2) - 1, -1];
      continue;
    }
    // Cells that have only a border or a colour may run on to the sheet's last row and column.
    if (cell === '') continue;
    if (!(row >= 0 && row < MAX_ROWS && column >= 0 && column < MAX_COLUMNS)) throw new Refusal('damaged');
    while (rows.length <= row) rows.push([]);
    const cells = rows[row]!;
    while (cells.length < column) cells.push('');
    cells[column] = cell;
  }
  return rows;
}

function hiddenColumnsIn(head: string): Set<number> {
  const hidden = new Set<number>();
  for (const xml of elementsIn(head, 'col').filter((range) => isOn(attribute(range, 'hidden')))) {
    const last = Math.min(Number(attribute(xml, 'max')), MAX_COLUMNS);
    for (let column = Math.max(1, Number(attribute(xml, 'min'))); column <= last; column++)
      hidden.add(column - 1);
  }
  return hidden;
}

function mergesIn(rest: string): Merge[] {
  const ranges = elementsIn(rest, 'mergeCell').map((xml) => rangeOf(attribute(xml, 'ref')));
  return ranges.flatMap(({ left, top, bottom }) => (bottom > top ? { column: left, top, bottom } : []));
}

export function readXlsx(book: WorkbookParts, sheets = book.sheets): Sheet[] {
  const toCell = cellReader(book);
  return sheets.map(({ name, isHidden, part }) => {
    const [head, data, rest] = splitSheet(book.read(part));
    return {
      name,
      kind: 'workbook',
      rows: rowsIn(data, toCell),
      isHidden,
      hiddenColumns: hiddenColumnsIn(head),
      merges: mergesIn(rest),
    };
  });
}
