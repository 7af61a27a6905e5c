// Sorting by a filter, or in a formatted table, moves only the cells within its range. Added columns must be inside
// that range, or the first sort would leave each result beside another row.
import type { Package } from './package';
import { columnName, rangeOf, refOf, type Range } from '../../../readers/formats/xlsx/addresses';
import {
  attribute,
  element,
  elementsIn,
  escapeText,
  withAttribute,
  withChild,
} from '../../../readers/formats/xlsx/xml';

/** The columns after `after`, up to and with `last`, were added under the header at `headerRow`. */
export interface Growth {
  headerRow: number;
  after: number;
  last: number;
}

const endsBefore = ({ top, right }: Range, { headerRow, after }: Growth): boolean =>
  top === headerRow && right === after;

function widened(xml: string, growth: Growth): string {
  const range = rangeOf(attribute(xml, 'ref'));
  return endsBefore(range, growth) ? withAttribute(xml, 'ref', refOf({ ...range, right: growth.last })) : xml;
}

export const widenFilter = (xml: string, growth: Growth): string =>
  xml.replace(element('autoFilter'), (filter) => widened(filter, growth));

/** The workbook has a filter's range once more, as a hidden name. `position` is the sheet's, from 0. */
export function widenFilterName(book: Package, position: number, growth: Growth): void {
  book.edit(book.workbook, (workbook) =>
    workbook.replace(element('definedName', 'g'), (name) =>
      attribute(name, 'name') === '_xlnm._FilterDatabase' &&
      attribute(name, 'localSheetId') === String(position)
        ? name.replace(/(?<=!)([$A-Z\d]+):\$?[A-Z]+(\$?\d+)/, (ref, first: string, row: string) =>
            endsBefore(rangeOf(ref), growth) ? `${first}:$${columnName(growth.last)}${row}` : ref,
          )
        : name,
    ),
  );
}

/** `headers` are those of the added columns. A table that a query fills has its columns from there, and is left alone. */
export function widenTables(book: Package, sheet: string, growth: Growth, headers: string[]): void {
  for (const { part } of book.relations(sheet).filter(({ kind }) => kind === 'table')) {
    book.edit(part, (xml) =>
      xml.replace(element('table'), (table) => {
        const isOwn = (attribute(table, 'tableType') ?? 'worksheet') === 'worksheet';
        if (!isOwn || attribute(table, 'headerRowCount') === '0' || widened(table, growth) === table)
          return table;
        const lastId = Math.max(
          ...elementsIn(table, 'tableColumn').map((column) => Number(attribute(column, 'id'))),
        );
        return headers.reduce(
          (wider, name, i) =>
            withChild(
              wider,
              'tableColumns',
              `<tableColumn id="${lastId + i + 1}" name="${escapeText(name).replaceAll('\n', '_x000a_')}"/>`,
            ),
          widenFilter(widened(table, growth), growth),
        );
      }),
    );
  }
}
