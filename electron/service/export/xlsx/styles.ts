import { DECLARATION, type Package } from './package';
import {
  attribute,
  element,
  elementsIn,
  escapeText,
  escapeXml,
  PREFIX,
  prefixOf,
  withChild,
  withPrefix,
} from '../../../readers/formats/xlsx/xml';

/** Lower numbers stand for Excel's own formats. */
const FIRST_CUSTOM_FORMAT = 164;

/** The least that Excel accepts. */
const blankStyles = (namespace: string): string =>
  `${DECLARATION}<styleSheet xmlns="${namespace}">` +
  '<fonts count="1"><font><sz val="11"/><name val="Calibri"/></font></fonts>' +
  '<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>' +
  '<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>' +
  '<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>' +
  '<cellXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/></cellXfs>' +
  '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>';

/** Gives the number of the style with a number format, bold or not. */
type StyleFinder = (format: string, isBold: boolean) => number;

/** Styles are added after the workbook's own, so that those keep their numbers, and only if they are not there yet. */
export function styleFinder(book: Package): StyleFinder {
  const part = book.partOfKind('styles') ?? book.add('styles', blankStyles(book.namespaces.sheets)).part;
  const prefix = prefixOf(book.read(part));
  const items = (list: string, item: string): string[] =>
    elementsIn(element(list).exec(book.read(part))?.[2] ?? '', item);

  function positionOf(list: string, item: string, xml: string): number {
    const before = items(list, item);
    if (before.includes(withPrefix(xml, prefix))) return before.indexOf(withPrefix(xml, prefix));
    book.edit(part, (styles) => withChild(styles, list, xml));
    return before.length;
  }

  function formatId(format: string): number {
    if (format === 'General') return 0;
    const idOf = (xml: string): number => Number(attribute(xml, 'numFmtId'));
    const known = items('numFmts', 'numFmt').find((xml) => attribute(xml, 'formatCode') === format);
    if (known) return idOf(known);
    // Conditional formats have ids too, outside the list.
    const id = Math.max(FIRST_CUSTOM_FORMAT - 1, ...elementsIn(book.read(part), 'numFmt').map(idOf)) + 1;
    book.edit(part, (styles) => {
      const listed = element('numFmts').test(styles)
        ? styles
        : styles.replace(new RegExp(`<${PREFIX}fonts\\b`), `<${prefix}numFmts count="0"/>$&`);
      return withChild(listed, 'numFmts', `<numFmt numFmtId="${id}" formatCode="${escapeText(format)}"/>`);
    });
    return id;
  }

  function boldFont(): number {
    const plain = items('fonts', 'font')[0] ?? '';
    const [size = '11', name = 'Calibri'] = ['sz', 'name'].map((tag) =>
      attribute(elementsIn(plain, tag)[0] ?? '', 'val'),
    );
    return positionOf(
      'fonts',
      'font',
      `<font><b/><sz val="${escapeXml(size)}"/><name val="${escapeXml(name)}"/></font>`,
    );
  }

  const found = new Map([['false General', 0]]);
  return (format, isBold) => {
    const key = `${isBold} ${format}`;
    if (!found.has(key)) {
      const ids = `numFmtId="${formatId(format)}" fontId="${isBold ? boldFont() : 0}" fillId="0" borderId="0"`;
      found.set(key, positionOf('cellXfs', 'xf', `<xf ${ids} applyNumberFormat="1" applyFont="1"/>`));
    }
    return found.get(key)!;
  };
}
