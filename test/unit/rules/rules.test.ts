import { expect, it } from 'vitest';
import { parseClassList, readClassList } from '../../../electron/readers/tables/class-list';
import { createMatcher } from '../../../electron/text/rules';
import { isLearned } from '../../../shared/classes/class-list';
import { parseRules, writeRules } from '../../../shared/rules/written';
import { fileOf } from '../../support/files';
import { workbook } from '../../support/formats';
import { kind, nameHas, textHas } from '../../support/rules';

it.each([
  [kind('picture'), { name: 'IMG_1.JPG', reason: 'picture' }, true],
  [kind('picture'), { name: 'IMG_1.heic', reason: 'unsupported' }, true],
  [kind('picture'), { name: '扫描.jpg', text: '发票' }, false],
  [kind('picture'), { name: '扫描.jpg', reason: 'needs-ocr' }, false],
  [kind('picture'), { name: '扫描.jpg', reason: 'illegible' }, false],
  [kind('picture'), { name: '扫描.pdf', reason: 'picture' }, false],
  [kind('archive'), { name: '资料.zip', text: '合同' }, true],
  [kind('archive'), { name: '资料.7z.001', reason: 'unsupported' }, true],
  [kind('archive'), { name: '合同.docx', text: '合同' }, false],
  [kind('program'), { name: 'exe', reason: 'unsupported' }, false],
  [kind('.tar.gz'), { name: 'a.TAR.GZ', reason: 'unsupported' }, true],
  [kind('.dwg'), { name: 'a.dwg.pdf', text: '图纸' }, false],
  [nameHas('IMG'), { name: 'ｉｍｇ2041.jpg' }, true],
  [nameHas('发票'), { name: '電子發票.pdf' }, true],
  [nameHas('发票'), { name: '', text: '发票' }, false],
  [textHas('发票'), { name: '发票.pdf', reason: 'encrypted' }, false],
  [textHas('价税合计'), { name: '', text: '价 税\n合 计' }, true],
  [textHas('中国'), { name: '', text: '其中。国家' }, false],
  [textHas('amount due'), { name: '', text: 'AMOUNT\n due: 5' }, true],
  [textHas('amount due'), { name: '', text: 'the amount is due' }, false],
  [textHas('tax'), { name: '', text: 'a taxi, and syntax' }, false],
  [textHas('C++'), { name: '', text: 'plan C' }, false],
  [textHas('.*'), { name: '', text: 'anything.' }, false],
])('%j on %j is %s', (rule, document, matches) => {
  expect(createMatcher([rule])(document)).toEqual(matches ? [rule] : []);
});

it.each([
  ['kind', '照片；安装包、Videos, *.DWG psd/ai', ['picture', 'program', 'video', '.dwg', '.psd', '.ai']],
  ['kind', 'audio files; 压缩文件; .tar.gz', ['audio', 'archive', '.tar.gz']],
  ['text', '发票 收据，甲方、乙方\n合计;', ['发票', '收据', '甲方', '乙方', '合计']],
  ['text', 'amount due, 1,000, VAT, vat', ['amount due', '1,000', 'VAT']],
  ['text', 'Acme, Inc.; “甲方、乙方”; -', ['Acme, Inc.', '甲方、乙方']],
  ['name', '"Acme, Inc."', ['Acme, Inc.']],
])('reads %s rules from %j, and writes them so that they read the same', (field, text, values) => {
  const rules = values.map((value) => ({ field, value }));
  expect(parseRules(field, text)).toEqual(rules);
  for (const language of ['en', 'zh'])
    expect(parseRules(field, writeRules(field, rules, language))).toEqual(rules);
});

it('refuses a kind that it does not know, and a sentence', () => {
  expect(() => parseRules('kind', 'pictur')).toThrow('“pictur” is no kind');
  expect(() => parseRules('text', '很'.repeat(101))).toThrow('too long for a rule');
});

const rulesIn = (classes) => Object.fromEntries(classes.map(({ name, rules }) => [name, rules]));

it.each([
  'class,description,kinds,name has,text has\n图,,picture;.psd,IMG,\n票,x,,,发票;收据',
  '类别\t说明\t类型\t文件名含\t正文含\n图\t\t图片；psd\tIMG\n票\tx\t\t\t发票、收据',
  '| 文件类型 | 名称 | 文件名包含 | 内容包含 |\n|--|--|--|--|\n| 照片; .psd | 图 | IMG | |\n| | 票 | | 发票; 收据 |',
  'Class;Kinds;Name keywords;TextHas\n图;"picture;.psd";IMG;\n票;;;"发票;收据"',
])('reads rules from the table %j', (text) => {
  expect(rulesIn(parseClassList(text))).toEqual({
    图: [kind('picture'), kind('.psd'), nameHas('IMG')],
    票: [textHas('发票'), textHas('收据')],
  });
});

it('leaves alone a column of types that are no kinds of file', () => {
  expect(rulesIn(parseClassList('类型,说明\n图片,照片\n视频,录像'))).toEqual({
    图片: undefined,
    视频: undefined,
  });
  expect(rulesIn(parseClassList('class,type\nRent,cost\nPay,gain'))).toEqual({
    Rent: undefined,
    Pay: undefined,
  });
  expect(rulesIn(parseClassList('类别,类型\n合同,长期\n通知,短期'))).toEqual({
    合同: undefined,
    通知: undefined,
  });
});

it('parts a cell’s lines, and names a fault in a workbook’s rules', async () => {
  const read = (cell) =>
    readClassList(
      fileOf(
        'a.xlsx',
        workbook({
          表: [
            ['类别', '类型', '正文含'],
            ['甲', '程序', 'net pay\ngross'],
            ['乙', cell],
          ],
        }),
      ),
    );
  expect((await read('')).classes[0].rules).toEqual([kind('program'), textHas('net pay'), textHas('gross')]);
  await expect(read('文档')).rejects.toThrow('“文档” is no kind');
});

it.each([
  ['旅行照片', '手机拍的', [kind('picture')], false],
  ['Music and videos', 'to keep', [kind('audio'), kind('video')], false],
  ['图纸', '', [kind('.dwg')], false],
  ['图纸', '设计说明', [kind('.dwg')], true],
  ['软件开发资料', '接口文档', [kind('program')], true],
  ['Topics', 'reading', [kind('video')], true],
  ['软件', '', [kind('program'), nameHas('说明书')], true],
  ['软件', '', undefined, true],
])('whether a model learns %s (%s) from the list', (name, description, rules, expected) => {
  expect(isLearned({ name, description, rules })).toBe(expected);
});
