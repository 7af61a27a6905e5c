import { read, utils, write } from '@e965/xlsx';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { toWorkbook } from '../../../electron/service/export/spreadsheet';
import { exportTable } from '../../../electron/service/export/table';
import { fileOf } from '../../support/files';
import { workbook, zip } from '../../support/formats';

const ID = '110101199003070011';
const ADDED =
  'guilei_label,guilei_confidence,guilei_status,guilei_reason,guilei_final_label,guilei_decided_by';
const sure = (row, label = '=合同') => ({ row, status: 'sure', label, confidence: 0.5 });
const exported = (content, results, format, options = {}, choice = {}) =>
  exportTable(fileOf('t.csv', content), choice, results, format, options);
const linesOf = (bytes) => bytes.toString().slice(1, -2).split('\r\n');
const open = (bytes) => read(bytes, { cellStyles: true });
const rowsOf = (bytes, sheet = 0) =>
  utils.sheet_to_json(Object.values(read(bytes).Sheets)[sheet], { header: 1 });
const partsOf = (bytes) =>
  Object.fromEntries(Object.entries(unzipSync(bytes)).map(([name, part]) => [name, strFromU8(part)]));
const SHEET = 'xl/worksheets/sheet1.xml';

/** 1904 dates, a merged amount, a hidden column, a truth value, a rounded number, a formula and a second sheet. */
function ledger(bookType = 'xlsx') {
  const row = (text, amount) => [
    text,
    { t: 'n', v: 43890, z: 'yyyy/m/d' },
    amount,
    true,
    9999,
    { t: 'n', v: -1234.5678, z: '#,##0.00' },
    { t: 'n', v: 1, f: 'ROW()' },
  ];
  const sheet = utils.aoa_to_sheet([
    ['内容', '日期', '金额', '已办', '工资', '余额', '行号'],
    row('第一条', 100),
    row('第二条'),
  ]);
  Object.assign(sheet, { '!merges': [utils.decode_range('C2:C3')], '!autofilter': { ref: 'A1:G3' } });
  (sheet['!cols'] = [])[4] = { hidden: true, width: 9 };
  const book = { ...utils.book_new(sheet, '登记'), Workbook: { WBProps: { date1904: true } } };
  utils.book_append_sheet(book, utils.aoa_to_sheet([['另一张表']]), '说明');
  return write(book, { type: 'buffer', bookType });
}

describe('as CSV', () => {
  it('keeps every row and column, with IDs and formulas as text', async () => {
    expect(
      linesOf(
        await exported(`登记表\nid,text,n\n${ID},=1+1,-5\n\n007,b,"-1,234.5"\n`, [sure(3), sure(5)], 'csv'),
      ),
    ).toEqual([
      '登记表,,,,,,,,',
      `id,text,n,${ADDED}`,
      `${ID}\t,"'=1+1",-5,"'=合同",0.5,sure,,"'=合同",model`,
      ',,,,,,,,',
      `007\t,b,"-1,234.5","'=合同",0.5,sure,,"'=合同",model`,
    ]);
  });

  it('has whole numbers and true dates, a merged amount once, and no hidden column', async () => {
    expect(linesOf(await exported(ledger(), [sure(2, '甲'), sure(3, '乙')], 'csv')).slice(1)).toEqual([
      '第一条,2024-03-01,100,TRUE,-1234.5678,1,甲,0.5,sure,,甲,model',
      '第二条,2024-03-01,,TRUE,-1234.5678,1,乙,0.5,sure,,乙,model',
    ]);
  });
});

describe('as XLSX', () => {
  it('changes nothing but the added cells', async () => {
    const bytes = await exported(ledger(), [sure(2), sure(3)], 'xlsx');
    const [before, after] = [partsOf(ledger()), partsOf(bytes)];
    const changed = Object.keys(before).filter((name) => before[name] !== after[name]);
    expect(changed.sort()).toEqual([
      '[Content_Types].xml',
      'xl/_rels/workbook.xml.rels',
      'xl/styles.xml',
      'xl/workbook.xml',
      SHEET,
    ]);
    const cells = (xml) => xml.match(/<c r="[A-G].*?<\/c>|<mergeCell .*?>|<col [^>]*hidden.*?>/g);
    expect(cells(after[SHEET])).toEqual(cells(before[SHEET]));
    const { Sheets, SheetNames, Workbook } = open(bytes);
    expect(SheetNames).toEqual(['登记', '说明', 'guilei_summary', 'guilei_legend']);
    expect(Sheets.登记).toMatchObject({
      B2: { w: '2024/3/1' },
      H1: { v: 'guilei_label' },
      H3: { t: 's', v: '=合同' },
      I3: { v: 0.5 },
    });
    expect([Sheets.登记['!autofilter'].ref, Workbook.Names[0].Ref]).toEqual(['A1:M3', '登记!$A$1:$M$3']);
  });

  it('keeps the values and sheets of an XLS', async () => {
    const { Sheets } = open(await exported(ledger('xls'), [sure(2)], 'xlsx'));
    expect(Sheets.登记).toMatchObject({
      B2: { w: '2024/3/1' },
      D2: { v: true },
      F2: { v: -1234.5678 },
      H2: { v: '=合同' },
    });
    expect([Sheets.登记['!cols'][4].hidden, Sheets.登记['!merges'].length, Sheets.说明.A1.v]).toEqual([
      true,
      1,
      '另一张表',
    ]);
  });

  it('makes numbers of numbers in CSV and JSON Lines, and keeps all the digits of an ID', async () => {
    const csv = await exported(`id,code,n,text\n${ID},007,-1.50,=1+1`, [sure(2)], 'xlsx');
    expect(rowsOf(csv)[1].slice(0, 4)).toEqual([ID, '007', -1.5, '=1+1']);
    expect(open(csv).Sheets.Guilei.C2.w).toBe('-1.50');
    const json = await exported(
      `{"id":${ID},"code":"7","n":1.5,"done":true,"text":"第 1 条"}`,
      [sure(1)],
      'xlsx',
    );
    expect(rowsOf(json)[1].slice(0, 6)).toEqual([ID, '7', 1.5, true, '第 1 条', '=合同']);
  });

  it('keeps a column of codes as text throughout', async () => {
    const bytes = await exported('code,n,text\n0599,1,第一条\n9999,2,第二条', [sure(2), sure(3)], 'xlsx');
    expect(
      rowsOf(bytes)
        .slice(1)
        .map((row) => row.slice(0, 2)),
    ).toEqual([
      ['0599', 1],
      ['9999', 2],
    ]);
  });

  it('finds its way in a sheet with prefixes, cells without addresses, and styled or hidden empty columns', async () => {
    const cell = (text) => `<x:c t="inlineStr"><x:is><x:t>${text}</x:t></x:is></x:c>`;
    const sheet = `<x:worksheet xmlns:x="http://schemas.openxmlformats.org/spreadsheetml/2006/main">
      <x:cols><x:col min="2" max="20" hidden="1" width="9"/></x:cols><x:sheetData>
      <x:row spans="1:1">${cell('内容')}</x:row><x:row>${cell('第一条')}<x:c r="C2" s="0"/><x:c r="Z2" s="0"/></x:row>
      </x:sheetData></x:worksheet>`;
    const bytes = await exported(
      zip({ ...partsOf(workbook({ a: [[]] })), [SHEET]: sheet }),
      [sure(2, '甲')],
      'xlsx',
    );
    expect(rowsOf(bytes).map(String)).toEqual([`内容,${ADDED}`, '第一条,甲,0.5,sure,,甲,model']);
    const patched = partsOf(bytes)[SHEET];
    expect(patched.match(/(?<=<x:c r=")\w2/g).join()).toBe('B2,C2,D2,F2,G2,Z2');
    expect(open(bytes).Sheets.a['!cols'].flatMap(({ hidden }, at) => (hidden ? at : []))[0]).toBe(7);
  });

  it('takes the added columns into a formatted table, so that they are sorted with it', async () => {
    const parts = {
      ...partsOf(workbook({ a: [['内容'], ['第一条']] })),
      'xl/worksheets/_rels/sheet1.xml.rels':
        '<Relationships><Relationship Id="a" Type="x/table" Target="../tables/t.xml"/></Relationships>',
      'xl/tables/t.xml':
        '<table ref="A1:A2"><autoFilter ref="A1:A2"/><tableColumns count="1"><tableColumn id="4" name="内容"/></tableColumns></table>',
    };
    expect(partsOf(await exported(zip(parts), [sure(2)], 'xlsx'))['xl/tables/t.xml']).toMatch(
      /^<table ref="A1:G2"><autoFilter ref="A1:G2"\/><tableColumns count="7">.*<tableColumn id="10" name="guilei_decided_by"\/><\//,
    );
  });

  it('writes any text so that it is read back the same', async () => {
    const text = fc.array(fc.constantFrom(...'<>&"\' \t\n=$归😀\x01', '$&', '&amp;', '_x0041_'), {
      minLength: 1,
    });
    const rows = fc.sample(text, { seed: 1, numRuns: 200 }).map((signs) => [signs.join('')]);
    const bytes = await toWorkbook([
      { name: '甲', rows: [[1]] },
      { name: '乙 & 丙', rows },
    ]);
    expect([read(bytes).SheetNames, rowsOf(bytes, 1)]).toEqual([['甲', '乙 & 丙'], rows]);
  });
});

it.each([
  ['xlsx', ledger(), {}],
  ['csv', '内容\n第一条\n第二条', {}],
  ['xlsx', '内容\n第一条\n第二条', {}],
  ['csv', '第零条\n第一条\n第二条', { headerRow: 0, textColumns: ['#1'] }],
])('replaces the results of an earlier export (%#)', async (format, content, choice) => {
  const again = (from, results) => exported(from, results, format, {}, choice);
  const first = await again(content, [sure(2, '旧'), { ...sure(3, '旧'), reason: '旧' }]);
  const [twice, once] = [await again(first, [sure(3, '新')]), await again(content, [sure(3, '新')])];
  const shown = (bytes) => Object.values(read(bytes).Sheets).map((sheet) => utils.sheet_to_csv(sheet));
  expect(shown(twice)).toEqual(shown(once));
});

describe('a partly labelled table', () => {
  const TABLE =
    '日期,类别,内容\n2024/3/1,甲,一条\n2024/3/9,乙,两条\n2024年4月2日,,三条\n,,四条\n2024-04-30,,';
  const RESULTS = [
    sure(2, '乙'),
    { row: 3, status: 'confirmed', label: '甲', otherLabels: ['丙'], confidence: null, decidedBy: 'person' },
    sure(4, '甲'),
    { ...sure(5, '乙'), status: 'unsure' },
    { row: 6, status: 'unreadable', label: null, confidence: null, reason: 'empty' },
  ];
  const finals = (bytes) =>
    rowsOf(bytes)
      .slice(1)
      .map((row) => row.slice(7).join());

  it('has one final label, with who decided, and counts by class and month', async () => {
    const bytes = await exported(TABLE, RESULTS, 'xlsx', { classes: ['甲', '乙'], countBy: '日期' });
    expect(finals(bytes)).toEqual(['甲,source', '甲; 丙,person', '甲,model', '乙,model-unsure', '']);
    expect(rowsOf(bytes, 1)).toEqual([
      ['Class', 'Documents', 'Share', 'Already labelled', 'Reviewed', 'Model, sure', 'Model, unsure'],
      ['甲', 3, 0.6, 1, 1, 1, 0],
      ['丙', 1, 0.2, 0, 1, 0, 0],
      ['乙', 1, 0.2, 0, 0, 0, 1],
      ['(no class)', 1, 0.2, 0, 0, 0, 0],
      ['All documents', 5, 1, 1, 1, 1, 1],
      [],
      ['Class \\ 日期', 'Documents', '2024-03', '2024-04', '(blank)'],
      ['甲', 3, 2, 1, 0],
      ['丙', 1, 1, 0, 0],
      ['乙', 1, 0, 0, 1],
      ['(no class)', 1, 0, 1, 0],
      ['All documents', 5, 2, 2, 1],
      [],
      ['A document with several classes counts once in each.'],
    ]);
  });

  it('does not take a column of other classes for labels', async () => {
    expect(finals(await exported(TABLE, RESULTS, 'xlsx', { classes: ['子', '丑'] }))[0]).toBe('乙,model');
  });

  it('names the columns when asked to count across one that it lacks', async () => {
    await expect(exported(TABLE, RESULTS, 'xlsx', { countBy: '地区' })).rejects.toThrow(
      /no column “地区”.*“日期”/,
    );
  });
});
