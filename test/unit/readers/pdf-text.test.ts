import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { isGarbled, withLatin } from '../../../electron/readers/formats/scans/garbled';
import { pdfOf, typed } from '../../support/formats';
import { linesOf } from '../../support/reading';

const string = (text) => `<feff${Buffer.from(text, 'utf16le').swap16().toString('hex')}>`;
let fields = 0;
const field = (entries, value, box = '100 45 300 65') =>
  `/Subtype/Widget/T(f${fields++})${entries}/V${string(value)}/Rect[${box}]`;

describe('what is filled in', () => {
  const page = typed('部门：', '1 0 0 1 20 70') + typed('事由：', '1 0 0 1 20 40');
  const [UPPER, LOWER] = ['100 66 300 86', '100 36 300 56'];

  it('follows its caption', async () => {
    const annotations = [
      field('/FT/Tx', '设备报废', LOWER),
      field(`/FT/Ch/Ff 131072/Opt[[(1)${string('财务部')}][(2)${string('后勤部')}]]`, '2', UPPER),
      `/Subtype/FreeText/Contents${string('同意')}/Rect[100 5 200 20]`,
    ];
    expect(await linesOf(pdfOf([page], { annotations }))).toEqual([
      '部门： 后勤部',
      '事由： 设备报废',
      '同意',
    ]);
  });

  it('is without passwords, hidden fields, ticks and comments', async () => {
    const annotations = [
      field('/FT/Tx/Ff 8192', 'secret'),
      field('/FT/Tx/F 2', 'hidden'),
      field('/FT/Btn', 'Yes'),
      '/Subtype/Text/Contents(comment)/Rect[0 0 9 9]',
    ];
    expect(await linesOf(pdfOf([page], { annotations }))).toEqual(['部门：', '事由：']);
  });

  it('is read on an empty page, and on a scanned form', async () => {
    const [annotations, jpeg] = [[field('/FT/Tx', '设备报废')], readFileSync('test/fixtures/scan.jpg')];
    expect(await linesOf(pdfOf([''], { annotations }))).toEqual(['设备报废']);
    const scanned = pdfOf(['600 0 0 100 0 0 cm/I Do'], { annotations, jpeg });
    expect(await linesOf(scanned)).toBe('needs-ocr');
    expect(await linesOf(scanned, { ocr: true })).toEqual(['设备报废', '年度档案工作通知']);
  });
});

const CLAUSE =
  '４．２　档案库房应当配备温湿度记录仪，每日记录两次。库房的门窗应当密闭，并有防火、防盗、防虫的设施；发现异常时，值班人员应当按照ＧＢ／Ｔ１２３４５—２０２０的要求处理。';
/** Each Han character is numbered from "!" on, in the order in which it first comes. */
const numbered = (text) => {
  const order = [...new Set(text.match(/\p{sc=Han}/gu))];
  return text.replace(/\p{sc=Han}/gu, (han) => String.fromCharCode(0x21 + order.indexOf(han)));
};

it.each([
  ['a standard whose characters are numbered', numbered(CLAUSE), true],
  ['the standard itself', CLAUSE, false],
  [
    'code with Chinese comments',
    'if (a[i] <= b && !c) { x += y * 2; } // 判断，累加。\n#define M(x) "$x" ? ~x | 1 : x ^ 2 // 掩码；',
    false,
  ],
  ['an exercise', '１．计算：（１）x^2+y^2=1；（２）|a|<3，a*b>0；（３）{x|x>1}，[0，1]。', false],
  [
    'English with Chinese commas',
    'Dear Sir，the price is $120（tax included），see item #3 & #4。Thanks！',
    false,
  ],
])('tells rubbish from text: %s', (_, text, expected) => expect(isGarbled(text)).toBe(expected));

it("restores a standard's Latin letters, and leaves the same characters in Chinese alone", async () => {
  expect(await linesOf(pdfOf([typed('犌犅／犜１２３４５档案犉犻犾犲')]))).toEqual([
    'ＧＢ／Ｔ１２３４５档案Ｆｉｌｅ',
  ]);
  for (const text of ['王犇犇同志', '犛牛的狀態']) expect(withLatin(text)).toBe(text);
});
