import { describe, expect, it } from 'vitest';
import { dateInName, dateInText, dateOfDocument } from '../../../electron/text/fields/dates';
import { fieldsOf } from '../../../electron/text/fields/fields';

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
    const dateOf = (name, text) => dateOfDocument(name, dateInText(text), new Date(2020, 6, 9)).date;
    expect(dateOf('2022年通知.doc', NOTICE)).toEqual({ year: 2022, source: 'name' });
    expect(dateOf('2024年通知.doc', NOTICE)).toEqual({ year: 2024, month: 3, day: 1, source: 'name' });
    expect(dateOf('扫描0001.pdf', NOTICE)).toEqual({ year: 2024, month: 3, day: 1, source: 'text' });
    expect(dateOf('扫描0001.pdf', '金额2024元')).toEqual({ year: 2020, month: 7, day: 9, source: 'file' });
  });
});

describe('a document’s year', () => {
  const FILE_YEAR = 2011;
  const SIGNED = '合同\n双方约定如下。\n签订日期：2023年5月5日';
  const dated = (name, text) => dateOfDocument(`${name}.docx`, dateInText(text), new Date(FILE_YEAR, 0, 1));

  it.each([
    ...['订购2000把椅子', '采购2000台服务器', '2012会议室改造', '2015室租约', 'Windows Server 2019 授权'],
    ...['Order of 2000 chairs', 'Room 2010 lease', 'CorelDRAW 2018', 'report 2022', '付款截止2024-01-15'],
  ])('is the text’s, and not that of the name %s', (name) =>
    expect(dated(name, SIGNED).date).toEqual({ year: 2023, month: 5, day: 5, source: 'text' }),
  );

  it.each([
    '采购2000台服务器',
    '2012会议室改造',
    '招聘2000名工人',
    'Excel 2016 教程',
    '2000 units',
    '订单号20240301093000',
  ])('is not made up from the name %s', (name) => expect(dated(name, '正文').date.source).toBe('file'));

  it.each([
    ['Sign both copies before the contract expires.\n', 'own'],
    ['We will write again when the rent is due.\n', 'own'],
    ['Date of birth.\n', undefined],
    ['Please note that your card expires on\n', undefined],
  ])('is that under a finished sentence, but not under a caption: %s', (above, kind) =>
    expect(dateInText(`Renewal\n${above}24 October 2023`)?.kind).toBe(kind),
  );

  it.each([
    ['总结\n经验，要从2008年的搬迁说起。', true],
    [`总结\n经验，要从${FILE_YEAR}年的搬迁说起。`, undefined],
    [SIGNED, undefined],
  ])('is a guess if only a mention speaks for it: %s', (text, isGuessed) =>
    expect(dated('总结', text).isYearGuessed).toBe(isGuessed),
  );

  it.each([
    ['2022年度报告', SIGNED, 2022],
    ['2022工作总结', SIGNED, 2022],
    ['Annual report 2022', 'Signed on 3 March 2023', 2022],
    ['2022工作要点', '2022年工作要点\n正文。\n办公室\n2021年12月28日', 2022],
    ['工资202212', '制表日期：2023-01-05', 2022],
    ['团建2022', '说明\n人数比2021年多。', 2022],
    ...['2022人事任免', '2022台账', '2022名单', '2022个税', '20220301台式机', 'minutes 2022'].map((name) => [
      name,
      '正文',
      2022,
    ]),
    ['Office 2016 续费 2022年', '正文', 2022],
    ['票据_0012345678901234_20220301093000', '正文', 2022],
    ['202203010930', '正文', 2022],
    ['生日2022-03-01', '正文', 2022],
  ])('stays the name’s in %s', (name, text, year) =>
    expect(dated(name, text).date).toMatchObject({ year, source: 'name' }),
  );

  it.each([
    'Date of birth: 1980-02-03\nApplication date: 2023-06-01',
    'Birth date: 3 Feb 1980\nSeen at the clinic on 1 June 2023.',
    'DOB 13/02/1980\nDate: 01/06/2023',
    'Born on 3 February 1980\nJoined us in June 2023, as a clerk.',
    '出生年月 Date of Birth (Y/M)：1980年2月\n于2023年6月1日登记。',
    '登记表\n出生日期\n1980-02-03\n填表日期\n2023-06-01',
    '名册\n姓名\t出生日期\t登记\n甲\t1980-02-03\t2023-06-01',
    '甲，1980年2月3日生，于2023年6月1日提出申请。',
    'Payment due by 15 January 2024\nIssued 16 December 2023',
    'Due Date: 15/01/2024   Invoice Date: 05/12/2023',
    'Date due: 2024-01-15\nOrder date: 2023-12-16',
    'Expiry date: 2025-01-01\nDate of issue: 2023-01-01',
    '账单\n到期日：2024年1月15日\n账单日期：2023年12月16日',
    '生效日期：2024年1月1日\n签订日期：2023年12月20日',
    '通知\n请于2024年1月15日前报送。本通知2023年12月20日经会议通过。',
    '营业执照\n成立日期 2005年3月1日\n登记机关\n2023年6月1日',
    '简历\n2015年9月 - 2019年6月\n更新日期：2023-06-01',
    'Slip\nOrder/Date 123456/14.08.2023',
    // These must stay as they were.
    'Date: 1 June 2023\nDear Sir,\nPlease reply before 5 January 2024.',
    'Due diligence report\n1 June 2023',
    '出生医学证明\n签发日期：2023年6月1日',
    '公司成立大会\n2023年6月1日',
    '2023年生产计划\n正文。',
    '流水\n日期\t金额\n2023-06-01\t20\n2024-01-02\t30',
    'Reminder\nDue date: 15 June 2023',
  ])('is 2023 in %j', (text) => expect(dated('a', text).date.year).toBe(2023));

  it('is never a date of birth or of expiry', () => {
    for (const text of ['出生日期：1980年2月3日', 'Date of birth\n3 February 1980', '有效期至2025年1月1日'])
      expect(dated('a', text).date.year).toBe(FILE_YEAR);
  });

  it('comes with the year that lost, where name and text disagree', () => {
    expect(dated('2022年度报告', SIGNED).otherYear).toBe(2023);
    expect(dated('订购2000把椅子', SIGNED).otherYear).toBe(2000);
    expect(dated('2023年合同', SIGNED).otherYear).toBeUndefined();
    expect(dated('2022年通知', '通知\n依照2019年的办法执行。').otherYear).toBeUndefined();
  });
});

it('finds a title and a document number, where the text has them', () => {
  expect(fieldsOf({ name: '', text: NOTICE })).toEqual({
    title: '关于做好2023年度决算工作的通知',
    number: '某财发〔2024〕12号',
    date: '2024-03-01',
    parties: ['某市财政局'],
  });
  expect(fieldsOf({ name: '', text: '请按财库〔2019〕5号办理。\n谢谢' })).toEqual({});
  expect(fieldsOf({ name: '', text: '# Travel policy\nText.' })).toEqual({ title: 'Travel policy' });
});
