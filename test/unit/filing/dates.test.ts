import { describe, expect, it } from 'vitest';
import { dateInName, dateInText, dateOfDocument } from '../../../electron/service/filing/facts/dates';
import { factsIn } from '../../../electron/service/filing/facts/particulars';

const shown = (date) => date && [date.year, date.month, date.day].filter(Boolean).join('-');

describe('a date', () => {
  it.each([
    ['2024-03-01', '2024-3-1'],
    ['2024/3/1', '2024-3-1'],
    ['2024.03.01', '2024-3-1'],
    ['20240301', '2024-3-1'],
    ['2024-03-01T09:30', '2024-3-1'],
    ['2024-03-01-2024-03-31', '2024-3-1'],
    ['20240301-20240331', '2024-3-1'],
    ['2024年3月', '2024-3'],
    ['２０２４ 年 ３ 月 ５ 日', '2024-3-5'],
    ['二〇二四年三月', '2024-3'],
    ['二○二三年十二月二十一日', '2023-12-21'],
    ['二零二四年度', '2024'],
    ['京财发〔2024〕12号', '2024'],
    ['京财发（2024）第12号', '2024'],
    ['2024-03', '2024-3'],
    ['March 1, 2024', '2024-3-1'],
    ['1st Mar 2024', '2024-3-1'],
    ['31/12/2023', '2023-12-31'],
    ['03/04/2024', '2024'],
    ['FY2024', '2024'],
  ])('spelled %s is read in a name and in a text', (spelling, date) => {
    expect(shown(dateInName(`报销 ${spelling} 张.pdf`))).toBe(date);
    expect(shown(dateInText(`说明\n${spelling}\n正文`))).toBe(date);
  });

  it.each([
    ['预算2024.xlsx', '2024'],
    ['2024 budget.xlsx', '2024'],
    ['report2024.pdf', '2024'],
    ['工资202403.xlsx', '2024-3'],
    ['2024.3 月报.doc', '2024-3'],
    ['IMG_20240301_093000.jpg', '2024-3-1'],
    ['扫描20240301093000.pdf', '2024-3-1'],
    ['通知20240301-1.docx', '2024-3-1'],
    ['01-2024-03-01通知.doc', '2024-3-1'],
    ['〔2023〕5号20240301.pdf', '2024-3-1'],
    ['2024个人总结.doc', '2024'],
    ['2024元旦放假通知.doc', '2024'],
    ['2023年度总结（2024-01-05）.doc', '2024-1-5'],
  ])('is read in the name %s', (name, date) => expect(shown(dateInName(name))).toBe(date));

  it.each([
    ...['110101199003071234', '13820240301', 'HT20240301', 'HT-2024-0301', 'INV-2024-03-15', '编号20240301'],
    ...['发票号码：20240301', 'No. 20240301', '2024030100017', '2024-03-0017', '20241301', '2024-02-30'],
    ...['2024元', '¥2024', '金额 2024.03', '20240301元', '1,2024', '2019.50', '2000万', '报销2018.5元'],
    ...[
      '2019',
      '扫描2019',
      'IMG_2019',
      'GB/T 9704-2012',
      '第2024号',
      '2035年远景',
      '010-20240301',
      'v2024.3.1',
    ],
  ])('is not read in %s', (text) => {
    expect([dateInName(`${text}.pdf`), dateInText(`说明\n${text}\n完`)]).toEqual([undefined, undefined]);
  });
});

const NOTICE = `某市财政局文件
某财发〔2024〕12号
关于做好2023年度决算工作的通知
各单位：
根据《管理办法》（财库〔2019〕5号），请于2024年4月30日前报送。
某市财政局
二〇二四年三月一日`;

describe('a document’s own date', () => {
  it('is the one that it is signed, headed or numbered with, and not one that it mentions', () => {
    expect(shown(dateInText(NOTICE))).toBe('2024-3-1');
    expect(dateInText(NOTICE.replace(/\n.*$/, '')).year).toBe(2024);
    expect(shown(dateInText('登记表\n出生日期：1990-03-07\n填表日期：2023-06-01'))).toBe('2023-6-1');
    expect(shown(dateInText('回顾1995年3月\n【日期】19961104'))).toBe('1996-11-4');
    expect(shown(dateInText('2023年工作总结\n自2021年5月起，我们……'))).toBe('2023');
  });

  it('comes from the name, else the text, else the file, and no month is made up', () => {
    const dateOf = (name, text) => dateOfDocument(name, () => dateInText(text), new Date(2020, 6, 9));
    expect(dateOf('2022年通知.doc', NOTICE)).toEqual({ year: 2022, source: 'name' });
    expect(dateOf('2024年通知.doc', NOTICE)).toEqual({ year: 2024, month: 3, day: 1, source: 'name' });
    expect(dateOf('扫描0001.pdf', NOTICE)).toEqual({ year: 2024, month: 3, day: 1, source: 'text' });
    expect(dateOf('扫描0001.pdf', '金额2024元')).toEqual({ year: 2020, month: 7, day: 9, source: 'file' });
  });
});

it('finds a title and a document number, where the text has them', () => {
  expect(factsIn(NOTICE).particulars).toEqual({
    title: '关于做好2023年度决算工作的通知',
    number: '某财发〔2024〕12号',
    date: '2024-03-01',
  });
  expect(factsIn('请按财库〔2019〕5号办理。\n谢谢').particulars).toEqual({});
  expect(factsIn('# Travel policy\nText.').particulars).toEqual({ title: 'Travel policy' });
});
