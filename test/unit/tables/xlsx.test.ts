// XLSX has a reader of its own, which must agree with the library that reads the other kinds.
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { readWorkbook } from '../../../electron/readers/formats/workbook';
import { cellText } from '../../../electron/readers/tables/sheet';
import { workbook, zip } from '../../support/formats';

const textsOf = (bytes) => readWorkbook(Buffer.from(bytes))[0].rows.map((row) => row.map(cellText));
const PARTS = Object.fromEntries(
  Object.entries(unzipSync(workbook({ a: [[]] }))).map(([name, part]) => [name, strFromU8(part)]),
);
const withSheet = (data, parts = {}) =>
  zip({ ...PARTS, 'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${data}`, ...parts });
const END = '</sheetData></worksheet>';

it('reads any cells as they are read from XLSB', () => {
  const text = fc
    .array(fc.constantFrom(...'<>&" \n归😀a', '&amp;'), { minLength: 1 })
    .map((signs) => signs.join(''));
  const formats = fc.constantFrom('General', '0.00', '#,##0', '0%', 'm/d/yy', 'yyyy"年"m"月"', '[h]:mm');
  const number = fc.record({ t: fc.constant('n'), v: fc.nat(400_000).map((n) => n / 8), z: formats });
  const cell = fc.oneof(text, number, fc.boolean(), fc.constant(null), fc.constant({ t: 'e', v: 42 }));
  const rows = fc.array(fc.array(cell, { maxLength: 30 }), { maxLength: 5 });
  fc.assert(
    fc.property(rows, (some) => {
      const [ours, theirs] = ['xlsx', 'xlsb'].map((kind) =>
        textsOf(workbook({ a: [...some, ['end']] }, kind)),
      );
      expect(ours).toEqual(theirs);
    }),
    { seed: 1, numRuns: 40 },
  );
});

it('reads rich, shared and escaped strings, results of formulas, and cells without addresses', () => {
  const relations = PARTS['xl/_rels/workbook.xml.rels'].replace(
    '</Relationships>',
    '<Relationship Id="s" Type="x/sharedStrings" Target="/xl/Strings.xml"/>$&',
  );
  const strings =
    '<sst><si/><si><r><rPr><b/></rPr><t>投</t></r><r><t>诉</t></r><rPh><t>tóu sù</t></rPh></si></sst>';
  const data = `<row ht="9" r="2"><c t="s" r="B2"><v>1</v></c><c t='str'><f>A1&amp;"x"</f><v>a_x000A_&#24402;</v></c></row>
    <row/><row><c t="inlineStr"><is><t><![CDATA[<b>&amp;]]></t></is></c><c><f>1+1</f><v/></c><c r="XFD4" s="0"/></row>`;
  expect(
    textsOf(withSheet(data + END, { 'xl/_rels/workbook.xml.rels': relations, 'xl/strings.xml': strings })),
  ).toEqual([[], ['', '投诉', 'a\n归'], [], ['<b>&amp;']]);
});

it('knows the date formats of Chinese Excel', () => {
  const styles = '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="31"/></cellXfs></styleSheet>';
  const data = `<row r="1"><c r="A1" s="1"><v>45352</v></c></row>${END}`;
  expect(textsOf(withSheet(data, { 'xl/styles.xml': styles }))).toEqual([['2024-03-01']]);
});

it.each([
  ['cut short', '<row r="1"><c r="A1"><v>1</v></c></row>'],
  ['without its strings', `<row r="1"><c r="A1" t="s"><v>7</v></c></row>${END}`],
  ['with a row past the last', `<row r="99999999999"><c r="A1"><v>1</v></c></row>${END}`],
])('refuses a sheet %s', (_, data) => {
  expect(() => textsOf(withSheet(data))).toThrow('damaged');
});
