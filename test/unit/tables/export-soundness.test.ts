// Exports that a spreadsheet must open as they were meant: converted workbooks, exports of exports, and IDs in CSV.
import { CFB, read, utils, write } from '@e965/xlsx';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { toSpreadsheet } from '../../../electron/service/export/spreadsheet';
import { exportTable } from '../../../electron/service/export/table';
import { openAsXlsx } from '../../../electron/service/export/xlsx/convert';
import { fileOf } from '../../support/files';
import { compound, workbook, zip } from '../../support/formats';

const ROWS = [['内容'], ['第一条'], ['第二条']];
const [SHEET, SUMMARY, BOOK] = ['xl/worksheets/sheet1.xml', 'xl/worksheets/sheet2.xml', 'xl/workbook.xml'];
const exported = (content, label = '旧', format = 'xlsx', rows = [2, 3]) =>
  exportTable(
    fileOf('t.xls', content),
    { textColumns: ['内容'] },
    rows.map((row) => ({ row, status: 'sure', label, confidence: 0.5 })),
    format,
  );
const partsOf = (bytes) =>
  Object.fromEntries(Object.entries(unzipSync(bytes)).map(([name, part]) => [name, strFromU8(part)]));
const edited = (bytes, edits) => {
  const parts = partsOf(bytes);
  for (const [name, edit] of Object.entries(edits)) parts[name] = edit(parts[name]);
  return zip(parts);
};

describe('a converted workbook', () => {
  it.each(['xls', 'xlsb', 'ods'])('keeps blank rows, empty sheets and odd text (%s)', async (type) => {
    const sheets = { 'R&D': [['内容'], [], ['a<b\uffff']], 空: [], 末: [[], [], [null, 7]] };
    const bytes = await exported(workbook(sheets, type), '甲', 'xlsx', [3]);
    const { Sheets, SheetNames } = read(bytes);
    expect(SheetNames.slice(0, 3)).toEqual(Object.keys(sheets));
    expect([Sheets['R&D'].A3.v, Sheets['R&D'].B3.v, Sheets.末.B3.v]).toEqual(['a<b\uffff', '甲', 7]);
    expect(Object.values(partsOf(bytes)).join()).not.toContain('\uffff');
  });

  it('has a sound theme, whatever the XLS had', async () => {
    const theme = partsOf(workbook({ a: ROWS }))['xl/theme/theme1.xml'];
    const stream = Buffer.from(
      CFB.find(CFB.read(workbook({ a: ROWS }, 'xls'), { type: 'buffer' }), 'Workbook').content,
    );
    const record = Buffer.concat([Buffer.alloc(20), zip({ 'theme/theme/theme1.xml': `\ufeff${theme}` })]);
    for (const at of [0, 4]) record.writeUInt16LE(0x896, at);
    record.writeUInt16LE(record.length - 4, 2);
    // The theme goes before the first end record, which moves the sheet that record 0x85 points to.
    let at = 0;
    for (; stream.readUInt16LE(at) !== 10; at += 4 + stream.readUInt16LE(at + 2))
      if (stream.readUInt16LE(at) === 0x85)
        stream.writeUInt32LE(stream.readUInt32LE(at + 4) + record.length, at + 4);
    const xls = compound({ Workbook: Buffer.concat([stream.subarray(0, at), record, stream.subarray(at)]) });
    expect(read(xls, { cellStyles: true }).Themes.raw).toMatch(/^ï»¿/);
    const bytes = await exported(xls);
    expect(partsOf(bytes)['xl/theme/theme1.xml']).toBe(theme);

    const garbled = edited(bytes, {
      'xl/theme/theme1.xml': (xml) => Buffer.from(`\ufeff${xml}`).toString('latin1'),
    });
    expect(partsOf(await exported(garbled))['xl/theme/theme1.xml']).toBe(theme);
  });

  it('quotes the sheets that formulas name, and keeps only the value where a sheet is unknown', async () => {
    const cell = (formula) => `<Cell ss:Formula="${formula}"><Data ss:Type="Number">3</Data></Cell>`;
    const text = (words) => `<Cell><Data ss:Type="String">${words}</Data></Cell>`;
    const sheet = (name, ...rows) =>
      `<Worksheet ss:Name="${name}"><Table><Row>${rows.join('</Row><Row>')}</Row></Table></Worksheet>`;
    const sheets =
      sheet('a', text('内容'), text('第一条')) +
      sheet('1月', cell('=1月!R9C1+LEN(&quot;a!&quot;)') + cell('=gone!R1C1'));
    const namespace = 'urn:schemas-microsoft-com:office:spreadsheet';
    const xml = `<?xml version="1.0"?><Workbook xmlns="${namespace}" xmlns:ss="${namespace}">${sheets}</Workbook>`;
    const { A1, B1 } = read((await openAsXlsx(Buffer.from(xml))).save()).Sheets['1月'];
    expect([A1.f, B1.f, B1.v]).toEqual([`'1月'!$A$9+LEN("a!")`, undefined, 3]);
  });

  it('gives sheets names that Excel allows, and keeps the value of a formula that it cannot translate', async () => {
    const book = utils.book_new(
      utils.aoa_to_sheet([
        ['内容', 'n'],
        ['第一条', { t: 'n', v: 3, f: 'x!A1' }],
      ]),
      'a',
    );
    for (const name of ['x', 'y', 'z']) utils.book_append_sheet(book, utils.aoa_to_sheet([[3]]), name);
    const names = { x: 'History', y: '长'.repeat(40), z: '长'.repeat(41) };
    const ods = edited(write(book, { type: 'buffer', bookType: 'ods' }), {
      'content.xml': (xml) => xml.replace(/(?<=table:name=")[xyz](?=")/g, (name) => names[name]),
    });
    const { SheetNames, Sheets } = read(await exported(ods, '甲', 'xlsx', [2]));
    expect(SheetNames.slice(1, 4)).toEqual(['History_2', '长'.repeat(31), `${'长'.repeat(29)}_2`]);
    expect([Sheets.a.B2.v, Sheets.a.B2.f]).toEqual([3, undefined]);
  });
});

describe('an export of an export', () => {
  const again = async (edits, label = '新') =>
    exported(edited(await exported(workbook({ a: ROWS })), edits), label);
  const before = (tag, addition) => (xml) => xml.replace(tag, () => addition + tag);
  const name = before('</definedNames>', '<definedName name="counts">guilei_summary!$A$1:$B$2</definedName>');
  const refOf = (bytes) => read(bytes).Workbook.Names.find(({ Name }) => Name === 'counts').Ref;

  it('keeps the spelling of headers and sheets, and names that refer to them', async () => {
    const bytes = await again({
      [SHEET]: (xml) => xml.replace('guilei_label', 'Guilei_Label'),
      [BOOK]: (xml) => name(xml).replace('"guilei_summary"', '"GUILEI_Summary"'),
    });
    const { SheetNames, Sheets } = read(await exported(bytes, '更新'));
    expect(SheetNames).toEqual(['a', 'GUILEI_Summary', 'guilei_legend']);
    expect([Sheets.a.B1.v, Sheets.a.B2.v, Sheets.a['!ref']]).toEqual(['Guilei_Label', '更新', 'A1:G3']);
    expect([Sheets.GUILEI_Summary.A2.v, refOf(bytes)]).toEqual(['更新', 'guilei_summary!$A$1:$B$2']);
  });

  it.each([
    ['a note', SUMMARY, before('</sheetData>', '<row r="9"><c r="A9" t="str"><v>已核对</v></c></row>')],
    ['a changed count', SUMMARY, (xml) => xml.replace('<v>2</v>', '<v>5</v>')],
    ['a formula', SUMMARY, before('<v>2</v>', '<f>1+1</f>')],
    ['a marked cell', SUMMARY, (xml) => xml.replace('<c r="B2"', '$& s="1"')],
    ['a filter', SUMMARY, before('</worksheet>', '<autoFilter ref="A1:G2"/>')],
    ...['table', 'drawing'].map((kind) => [
      `a ${kind}`,
      'xl/worksheets/_rels/sheet2.xml.rels',
      () => `<Relationships><Relationship Id="a" Type="x/${kind}" Target="../own.xml"/></Relationships>`,
    ]),
  ])('sets aside a summary with %s, whole, and what refers to it follows', async (_, part, edit) => {
    const chart = (sheet) => `<c:chart><c:f>'${sheet}'!$B$2</c:f><c:f>my_guilei_summary!A1</c:f></c:chart>`;
    const edits = { [part]: edit, [BOOK]: name, 'xl/charts/chart1.xml': () => chart('guilei_summary') };
    const theirs = edited(await exported(workbook({ a: ROWS })), edits);
    const bytes = await exported(await exported(theirs, '新'), '更新');
    const { SheetNames, Sheets } = read(bytes);
    expect(SheetNames).toEqual(['a', 'guilei_summary_old', 'guilei_legend', 'guilei_summary']);
    expect([Sheets.guilei_summary.A2.v, refOf(bytes)]).toEqual(['更新', 'guilei_summary_old!$A$1:$B$2']);
    expect(partsOf(bytes)).toMatchObject({
      [SUMMARY]: partsOf(theirs)[SUMMARY],
      [part]: partsOf(theirs)[part],
      'xl/charts/chart1.xml': chart('guilei_summary_old'),
    });
  });

  it('keeps a total under the added columns', async () => {
    const total = '<row r="4"><c r="C4"><f>AVERAGE(C2:C3)</f><v>0.5</v></c></row>';
    expect(partsOf(await again({ [SHEET]: before('</sheetData>', total) }))[SHEET]).toContain(total);
  });
});

describe('in CSV', () => {
  const number = (value, text = String(value), date = undefined) => ({ value, text, format: '', date });
  it.each([
    [110101900307001, '110101900307001\t'],
    [number(110101900307001), '110101900307001\t'],
    [number(110101900307001, '1.10E+14'), '110101900307001\t'],
    [number(101234, '010-1234'), '010-1234'],
    [number(8613800138000, '+8613800138000'), `"'+8613800138000"`],
    ['+8613800138000', `"'+8613800138000"`],
    ['+6561234567', `"'+6561234567"`],
    ['+0086', `"'+0086"`],
    ['-110101199003070011', `"'-110101199003070011"`],
    ['23E105', '23E105\t'],
    [' 007', ' 007\t'],
    ['007\t', '007\t'],
    [number(123456789012, '¥123,456,789,012.00'), '123456789012'],
    [number(45352, '03-01', '2024-03-01'), '2024-03-01'],
    ...[
      0,
      13800138000,
      -123456789012,
      0.1234567890123,
      -1e-7,
      '+5',
      '+3.5%',
      '-0.5',
      '-',
      '1.5e3',
      '2024-03-01',
    ].map((cell) => [cell, String(cell)]),
  ])('%j is written as %j', async (cell, text) => {
    const written = (await toSpreadsheet([[cell]], 'csv')).toString().slice(1, -2);
    expect(written).toBe(text.startsWith(' ') ? `"${text}"` : text);
  });
});

it('keeps a long ID that is a number in JSON Lines as text in a workbook', async () => {
  const { Sheets } = read(await exported('{"id":110101900307001,"n":5,"内容":"第一条"}', '甲', 'xlsx', [1]));
  expect([Sheets.Guilei.A2.v, Sheets.Guilei.B2.v]).toEqual(['110101900307001', 5]);
});
