import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseAmount } from '../../../electron/text/fields/amount-mentions';
import { fieldsInCells } from '../../../electron/text/fields/cells';
import { dateInText, dateOfDocument, parseDate } from '../../../electron/text/fields/dates';
import { fieldsOf } from '../../../electron/text/fields/fields';
import { fields as schema } from '../../../shared/fields';
import { BUYER, invoice, invoiceText } from '../../support/invoices';

const of = (text, name = 'a.txt', stated = undefined) => fieldsOf({ name, text, stated });
const shown = (amount) => amount && `${amount.cents / 100} ${amount.currency ?? ''}`.trim();
const SELLER = '远山办公设备（北京）有限公司';
const INVOICE = invoiceText(invoice(1, '2024年03月05日', SELLER, '1,130.00'));

describe('an invoice', () => {
  const fields = {
    date: '2024-03-05',
    title: '电子发票（普通发票）',
    number: '24112000000000000001',
    amount: { cents: 113000, currency: 'CNY' },
    parties: [SELLER, BUYER],
  };

  it('gives all its fields', () => expect(of(INVOICE)).toEqual(fields));

  it('gives them too where its captions are drawn apart from its values', () => {
    const captions =
      '发票号码：\n开票日期：\n名称：\n名称：\n合 计\n价税合计（大写） （小写）\n电子发票（普通发票）\n国家税务总局北京市税务局';
    const values = `24112000000000000001\n2024年03月05日\n${BUYER}\n${SELLER}\n¥1000.00 ¥130.00\n壹仟壹佰叁拾圆整 ¥1130.00`;
    expect(of(`${captions}\n${values}`)).toEqual(fields);
    expect(of(`${captions}\n${values.replace('壹仟壹佰叁拾圆整', '')}`).amount).toBeUndefined();
  });

  it('gives them where buyer and seller stand side by side, and captions are spaced out', () => {
    const text = `电子发票（普通发票） 发票号码： 24112000000000000001\n开票日期： 2024 年 03 月 05 日\n购 名 称：${BUYER} 销 名 称：${SELLER}\n价 税 合 计（大写） ⓧ壹仟壹佰叁拾圆整 （小写）¥ 1130.00`;
    expect(of(text)).toEqual(fields);
  });

  it('in English gives them', () => {
    const text = `Harbour Paper Ltd\n12 Quay Road\nINVOICE\nInvoice No: INV-2024-017\nInvoice date: 5 March 2024\nDue date: 4 April 2024\nFrom: Harbour Paper Ltd\nBill to:\nAcme, Inc.\nSubtotal £100.00\nVAT 20% £20.00\nTotal £120.00\nAmount due £0.00`;
    expect(of(text)).toEqual({
      ...{ date: '2024-03-05', title: 'INVOICE', number: 'INV-2024-017' },
      ...{ amount: { cents: 12000, currency: 'GBP' }, parties: ['Harbour Paper Ltd', 'Acme, Inc.'] },
    });
  });

  it('that is one of several in a file gives no number or amount', () => {
    const other = invoiceText(invoice(2, '2024年04月01日', SELLER, '20.00'));
    for (const text of [`${INVOICE}\n${other}`, `📎 a.pdf\n${INVOICE}\n\n📎 b.pdf\n${other}`])
      expect(Object.keys(of(text)).filter((name) => /date|number|amount/.test(name))).toEqual([]);
    const stated = { number: '24112000000000000002', amount: { cents: 2000, currency: 'CNY' } };
    expect(of(`📎 a.pdf\n${INVOICE}\n\n📎 b.xml\n2 20.00`, 'a.zip', stated).amount).toBeUndefined();
  });

  it('speaks for the mail that it is attached to, but not for its date', () =>
    expect(of(`报销\n请查收。\n\n📎 a.pdf\n${INVOICE}`, 'a.eml', { date: '2024-04-02' })).toEqual({
      ...fields,
      ...{ title: '报销', date: '2024-04-02' },
    }));

  it('yields to what its file states', () =>
    expect(of(INVOICE, 'a.ofd', { amount: { cents: 5 } })).toEqual({ ...fields, amount: { cents: 5 } }));
});

it('takes a ticket’s only day and fare, but not those of a note about tickets', () => {
  expect(
    of('A012345\n甲站 G12 乙站\n2024年03月05日08:30开 02车05A号\n¥72.5元 二等座\n限乘当日当次车'),
  ).toEqual({
    ...{ date: '2024-03-05', title: '甲站 G12 乙站' },
    amount: { cents: 7250, currency: 'CNY' },
  });
  expect(of('订票提醒\n2024年3月5日的车票还没买，大约70元。')).toEqual({ title: '订票提醒' });
});

describe('an amount', () => {
  it.each([
    ['12800', '12800'],
    ['￥１２，８００．５０', '12800.5 CNY'],
    ['1.28万元', '12800 CNY'],
    ['1.234,56 €', '1234.56 EUR'],
    ['1 234,56 EUR', '1234.56 EUR'],
    ['港币300元', '300 HKD'],
    ['30美元', '30 USD'],
    ['-¥19.99', '-19.99 CNY'],
    ['壹万贰仟捌佰元整', '12800 CNY'],
    ['拾万零伍元零叁分', '100005.03 CNY'],
    ['壹亿贰仟万零叁佰圆伍角', '120000300.5 CNY'],
    ['（负数）叁佰圆整', '-300 CNY'],
    ...['1.234', '12,34,5', '007', '2024-03-05', '12 apples', '', '9'.repeat(20)].map((text) => [
      text,
      undefined,
    ]),
  ])('typed as %j is %s', (typed, amount) => expect(shown(parseAmount(typed))).toBe(amount));

  it('is read back as any country prints it', () =>
    fc.assert(
      fc.property(
        fc.integer({ min: -1e12, max: 1e12 }),
        fc.constantFrom('zh', 'en', 'de', 'fr'),
        (cents, locale) => {
          const printed = (cents / 100).toLocaleString(locale, { style: 'currency', currency: 'EUR' });
          expect(parseAmount(printed)).toEqual({ cents, currency: 'EUR' });
        },
      ),
      { seed: 1 },
    ));

  it.each([
    ['仓库租赁合同\n月租金为人民币12,800.00元，押金25,600元，违约金5000元。', '12800 CNY'],
    ['仓库租赁合同\n租金：12,800.00\n面积：300.00平方米', '12800 CNY'],
    ['仓库租赁合同\n租金每月12800元。', '12800 CNY'],
    ['采 购 合 同\n本合同总价为人民币（大写）伍万元整（¥50,000.00），预付款金额15000元。', '50000 CNY'],
    ['服务协议\n不含税金额：100元\n合同金额：106元', '106 CNY'],
    ['差旅费报销单\n住宿 300.00\n合计 1,250.00', '1250 CNY'],
    ['收据\n今收到培训费\n金额：500', '500 CNY'],
    ['付款申请\n金额：12,800.00', '12800 CNY'],
    ['电子发票（普通发票）\n价税合计：356.00', '356 CNY'],
    ['电子发票（普通发票）\n价税合计（大写）（负数）壹佰圆整 （小写）¥-100.00', '-100 CNY'],
    ['Warehouse Lease\nThe monthly rent is $12,800.00. The deposit is $25,600.', '12800 USD'],
    ['Tax Invoice\nAll amounts are in AUD\nTotal: $55.00', '55 AUD'],
    ['Receipt\nSub total 10.00\nTotal 12.00', '12'],
    ['Invoice\nItem\tQty\tAmount\nPaper\t2\t$5.00\nInk\t1\t$7.00\nTotal\t\t$12.00', '12 USD'],
  ])('of %j is %s', (text, amount) => expect(shown(of(text).amount)).toBe(amount));

  it.each([
    '公司签下大单\n该公司昨日公告，合同金额为2.3亿元，总计投入5000万元。',
    '工作总结\n全年共计 35 人参加，合计 120.50 小时。',
    '考勤表\n合计 168.00',
    '天文台游览指南\n票价：600日元',
    '报销管理办法\n单笔金额5000元以上的，须经总经理审批。',
    '关于规范发票管理的通知\n发票金额：1000元以上的须附清单。',
    '采购合同\n违约金为合同金额的5%，最高不超过10000元。',
    '采购合同\n赔偿金额为2000元。',
    '采购合同\n合同金额：______元',
    '采购合同\n合同金额：100元\n补充：合同金额：200元',
    '租赁合同\n租金为3元/平方米。',
    '租赁合同\n租金为每平方米3元。',
    '结算单\n单位：万元\n合计 12.50',
    '结算单\n合计 100.00 13.00 113.00',
    '送货单\n合计 12 箱',
    '送货单\n合计：12',
    '收据\n金额（大写）壹佰元整（小写）¥200.00',
    'Match report\nThe club paid a total of $3 million for him.',
    'Invoice\nSubtotal $10.00\nTax total $2.00',
    'Receipt\nTotal 3 items',
  ])('is not found in %j', (text) => expect(of(text).amount).toBeUndefined());
});

describe('parties', () => {
  it.each([
    [
      '租赁合同\n出租方（甲方）：东港仓储有限公司（以下简称甲方）\n承租方（乙方）：王明\n甲方（盖章）：  乙方（签字）：',
      ['东港仓储有限公司', '王明'],
    ],
    ['合同\n乙方：北辰公司    甲方：南山公司', ['南山公司', '北辰公司']],
    ['合同\n甲方：南山公司 乙方：北辰公司\n甲方：南山公司（盖章）', ['南山公司', '北辰公司']],
    ['通知\n明天停电。\n后勤处\n2024年4月6日', ['后勤处']],
    ['Lease\nLandlord: Dock Estates Ltd (the "Landlord")\nTenant: Jo Park', ['Dock Estates Ltd', 'Jo Park']],
  ])('of %j are %j', (text, parties) => expect(of(text).parties).toEqual(parties));

  it.each([
    '合同\n甲方：________\n乙方：（盖章）',
    '合同\n甲方：\n乙方：\n地址：某路1号',
    '合同\n甲方：负责提供场地。\n乙方：按期支付租金，不得转租。',
    '合同\n甲方应向乙方交付货物。',
    '通话记录\n客户：你好，我想查一下话费\n客服：好的',
    '通话记录\n客户：我的快递到哪里了',
    '清单\n供应商\t金额\n南山公司\t20',
    'Ticket\nFrom: London\nTo: Paris',
    '新闻\n记者从市财政局获悉，南山公司已中标。',
  ])('are not found in %j', (text) => expect(of(text).parties).toBeUndefined());
});

describe('a title and a number', () => {
  it.each([
    ['合同编号：HT-2024-031\n仓库租赁合同\n正文。', '仓库租赁合同', 'HT-2024-031'],
    ['某市财政局关于做好年度\n决算工作的通知\n各单位：', '某市财政局关于做好年度决算工作的通知', undefined],
    ['【 文献号 】2-60\n【 标  题 】如此创新', '如此创新', undefined],
    ['采 购 合 同\n正文。', '采购合同', undefined],
    ['关于我们\n这是一家做茶叶的公司', '关于我们', undefined],
    ['名单\n编号：001\n编号：002', '名单', undefined],
    ['说明\n请按订单号：20240301001 查询。', '说明', undefined],
    ...[
      '尊敬的客户',
      '各位同事：',
      '今天下午开会，请准时参加',
      '姓名\t部门',
      '2024年3月5日',
      'Dear Jo',
      '甲方：南山公司',
      '{"a": 1}',
    ].map((line) => [`${line}\n正文。`, undefined, undefined]),
  ])('of %j are %s and %s', (text, title, number) =>
    expect([of(text).title, of(text).number]).toEqual([title, number]),
  );
});

describe('the date', () => {
  it.each([
    ['a.txt', '回顾\n公司于2008年5月12日迁入新址，此后不断壮大。', undefined],
    ['a.txt', '新华社电，2005年8月22日 演习开始', undefined],
    ['a.txt', '合同\n租期自2024年4月1日起。本合同于2024年03月05日在北京签订。', '2024-03-05'],
    ['a.txt', 'Lease\nThis Lease is made on March 5, 2024, between us.', '2024-03-05'],
    ['a.txt', '说明\n双方曾于2019年3月5日签订合同。', undefined],
    ['a.txt', '发票\n开票日期: 2 0 2 4年0 5月1 6日', '2024-05-16'],
    ['a.txt', 'Slip\nOrder/Date 123456/14.08.2023', '2023-08-14'],
    ['a.txt', '大事记\n2021年5月1日\n成立。\n2022年5月1日\n迁址。\n2023年5月1日\n上市。', undefined],
    ['2024年计划.txt', '正文。', undefined],
    ['付款截止2024-01-15.txt', '正文。', undefined],
    ['dzfp_20241205101112.txt', '正文。', '2024-12-05'],
    ['2024-03-05.txt', '2024年工作计划\n正文。', '2024-03-05'],
    ['a.txt', '合同\n签订日期：03/04/2024', '2024'],
  ])('of %s, %j, is %s', (name, text, date) => expect(of(text, name).date).toBe(date));

  it.each(['扫描20240401.pdf', '扫描20250401.pdf'])(
    'is the text’s own, for filing too, and not that of %s',
    (name) => {
      expect(of(INVOICE, name).date).toBe('2024-03-05');
      expect(dateOfDocument(name, dateInText(INVOICE), new Date()).date).toEqual({
        year: 2024,
        month: 3,
        day: 5,
        source: 'text',
      });
    },
  );

  it('is typed in any clear way', () => {
    for (const typed of ['2024-3-5', '2024年3月5日', '20240305', '5 March 2024', '2024/3/5 9:30'])
      expect(parseDate(typed)).toEqual({ year: 2024, month: 3, day: 5 });
    expect(parseDate('1975')).toEqual({ year: 1975 });
    for (const typed of ['03/04/2024', '2024-02-30', '2024-13', '明天', '2024-03-05 或 06'])
      expect(parseDate(typed)).toBeUndefined();
  });
});

it('takes a row’s fields from the cells whose headers name them, and from no others', () => {
  expect(fieldsInCells(['日期', '金额（元）', '供应商'], ['2024/3/5', '1,200', '南山公司'])).toEqual({
    date: '2024-03-05',
    amount: { cents: 120000, currency: 'CNY' },
    parties: ['南山公司'],
  });
  expect(fieldsInCells(['Amount', 'Currency'], ['12.50', 'EUR']).amount).toEqual({
    cents: 1250,
    currency: 'EUR',
  });
  expect(
    fieldsInCells(['出生日期', '金额（万元）', '编号', '日期'], ['1990-01-02', '3', '7', '03/04/2024']),
  ).toEqual({});
});

it('finds nothing that the contract refuses, in any jumble of the words that it looks for', () => {
  const words = [
    '发票',
    '价税合计',
    '合同',
    '甲方',
    '：',
    '\n',
    '\t',
    ' ',
    '¥',
    '1',
    ',',
    '.',
    '00',
    '万',
    '壹',
    '元',
    '2024年',
    '3月',
    '📎 ',
    '(',
    '-',
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...words), { maxLength: 60, size: 'max' }), (parts) => {
      expect(schema.safeParse(of(parts.join(''))).success).toBe(true);
    }),
    { seed: 1, numRuns: 500 },
  );
});
