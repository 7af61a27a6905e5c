import { expect, it } from 'vitest';
import { attachment, compound, encoded, mime, msgStreams } from '../../support/formats';
import { linesOf } from '../../support/reading';

const read = (bytes) => linesOf(bytes, { name: 'a.eml' });
const word = (charset, bytes) => `=?${charset}?B?${bytes.toString('base64')}?=`;
const message = (subject, charset, body) =>
  mime(
    Buffer.concat(
      ['Subject: ', subject, `\r\nContent-Type: text/plain; charset=${charset}`].map((piece) =>
        Buffer.from(piece),
      ),
    ),
    body,
  );

const SUBJECTS = '通知 付款 会议 请假 报价 合同 发票 周报 简历 收到 谢谢 图片 签收 联系 学校 订单 镕炼'.split(
  ' ',
);

it.each([
  ['in English', 'us-ascii', 'See attached.'],
  ['in UTF-8', 'utf-8', '见附件'],
  ['in UTF-8 that is called GB2312', 'gb2312', '请见附件'],
  ['as short', 'gb2312', encoded('通知')],
])('believes the charset of a short subject, beside a body %s', async (_, charset, body) => {
  const text = typeof body === 'string' ? body : '通知';
  for (const subject of SUBJECTS) {
    const lines = await read(message(word('GB2312', encoded(subject)), charset, body));
    expect(lines).toEqual([...new Set([subject, text])]);
  }
});

it.each([
  ['big5', 950, '通知'],
  ['shift_jis', 932, '会議'],
  ['euc-kr', 949, '회의'],
  ['windows-1251', 1251, 'Счёт'],
  ['windows-1250', 1250, 'Łódź'],
  ['iso-8859-1', 1252, 'Grüße'],
])('believes %s, in the subject and in the body', async (charset, page, text) => {
  const bytes = message(word(charset, encoded(`Re: ${text}`, page)), charset, encoded(text, page));
  expect(await read(bytes)).toEqual([`Re: ${text}`, text]);
});

it('reads a header with no charset in that of the body, unless it is UTF-8', async () => {
  const body = encoded('收到');
  expect(await read(message(encoded('通知'), 'gb2312', body))).toEqual(['通知', '收到']);
  expect(await read(message('通知', 'gb2312', body))).toEqual(['通知', '收到']);
  expect(await read(message('café', 'gb2312', body))).toEqual(['café', '收到']);
});

it.each(['x-unknown', 'us-ascii', 'utf-16', 'big5'])('finds GBK that is called %s', async (charset) => {
  const body = '各部门应在三月底以前完成档案的整理和移交';
  expect(await read(message('a', charset, encoded(body)))).toEqual(['a', body]);
});

it("believes the charset of an attachment's name", async () => {
  const part = attachment(word('gb2312', encoded('付款.txt')), 'paid');
  expect(await read(mime('Content-Type: multipart/mixed', [part]))).toEqual(['📎 付款.txt', 'paid']);
});

it("believes an MSG's code page", async () => {
  const table = Buffer.concat([Buffer.alloc(32), Buffer.from('0300fd3f06000000a803000000000000', 'hex')]);
  const streams = { ...msgStreams({ '0037001E': encoded('通知') }), '__properties_version1.0': table };
  expect(await linesOf(compound(streams))).toEqual(['通知']);
});
