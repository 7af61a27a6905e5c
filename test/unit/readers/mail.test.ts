import { describe, expect, it } from 'vitest';
import { attachment, compound, doc, encoded, mail, mime, msgStreams } from '../../support/formats';
import { linesOf } from '../../support/reading';

const BODY = '各部门应在三月底以前完成档案的整理和移交';
const TRADITIONAL = '各部門應於三月底以前完成檔案之整理與移交';
const read = (bytes) => linesOf(bytes, { name: 'a.eml' });
const word = (charset, bytes) => `=?${charset}?B?${bytes.toString('base64')}?=`;
const plain = (text) => mime('Content-Type: text/plain', text);
const html = (text) => mime('Content-Type: text/html', text);

describe('the charset', () => {
  const message = (subject, charset, body) =>
    mime(
      Buffer.concat([
        Buffer.from('Subject: '),
        Buffer.from(subject),
        Buffer.from(`\r\nContent-Type: text/plain${charset && `; charset=${charset}`}`),
      ]),
      body,
    );
  const gbk = encoded('续租通知');

  it.each([
    ['not declared', message(gbk, '', encoded(BODY))],
    ['called UTF-8', message(word('utf-8', gbk), 'utf-8', encoded(BODY))],
    ['called Latin-1', message(word('iso-8859-1', gbk), 'iso-8859-1', encoded(BODY))],
    ['UTF-8 but called GB2312', message(word('gb2312', Buffer.from('续租通知')), 'gb2312', BODY)],
    ['another in the subject', message(word('gbk', gbk), 'utf-8', BODY)],
    [
      'split between two words',
      message(`${word('gbk', gbk.subarray(0, 3))}\r\n ${word('gbk', gbk.subarray(3))}`, '', BODY),
    ],
  ])('may be %s', async (_, bytes) => expect(await read(bytes)).toEqual(['续租通知', BODY]));

  it('may be Big5 called GB2312', async () => {
    const bytes = message(word('gb2312', encoded('報價單', 950)), 'gb2312', encoded(TRADITIONAL, 950));
    expect(await read(bytes)).toEqual(['報價單', TRADITIONAL]);
  });

  it('may be Latin-1 in the subject, and GB18030 called GB2312 in the body', async () => {
    const body = Buffer.concat([encoded(BODY), Buffer.from('e9469534b235', 'hex')]);
    const bytes = message('=?iso-8859-1?Q?caf=E9_menu?=', 'gb2312', body);
    expect(await read(bytes)).toEqual(['café menu', `${BODY}镕𠮷`]);
  });

  it('of a short subject is told by the body', async () => {
    // These bytes happen to be valid UTF-8 too.
    const bytes = message(word('GB2312', encoded('通知')), 'gb2312', encoded(BODY));
    expect(await read(bytes)).toEqual(['通知', BODY]);
  });
});

it('reads every part of the body, and one of each set of alternatives', async () => {
  const alternatives = mime('Content-Type: multipart/alternative', [plain('正文一'), html('<p>正文二</p>')]);
  const stubbed = mime('Content-Type: multipart/alternative', [plain(BODY), html('<img src=a>见图')]);
  expect(await read(mail('通知', '开头', alternatives, stubbed, html('<p>页脚</p>')))).toEqual([
    '通知',
    '开头',
    '正文二',
    BODY,
    '页脚',
  ]);
});

it('reads attachments and forwarded messages, and passes over logos and signatures', async () => {
  const bytes = mail(
    '通知',
    encoded(BODY),
    attachment(encoded('合同.doc'), doc('仓库租赁合同\r')),
    mime("Content-Disposition: attachment; filename*=utf-8''%E8%AF%B4%E6%98%8E.txt", '说明的正文'),
    mime(
      'Content-Type: message/rfc822',
      mail('转发', '原信', attachment(word('utf-8', Buffer.from('附.txt')), '附件')),
    ),
    mime('Content-Type: image/png\r\nContent-ID: <logo>', 'PNG'),
    mime('Content-Type: application/pkcs7-signature', 'signed'),
  );
  expect(await read(bytes)).toEqual([
    ...['通知', BODY, '📎 合同.doc', '仓库租赁合同', '📎 说明.txt', '说明的正文'],
    ...['📎 3.eml', '转发', '原信', '📎 3.eml/附.txt', '附件'],
  ]);
});

it.each([
  ['carriage returns alone', `Subject: 通知\r\r${BODY}`],
  ['a byte-order mark and an empty line first', `\ufeff\nSubject: 通知\n\n${BODY}`],
])('reads a message saved with %s', async (_, text) => expect(await read(text)).toEqual(['通知', BODY]));

it('reads past 200 KB of folded headers', async () => {
  const bytes = mime(`To: a@example.invalid${',\r\n a'.repeat(40_000)}\r\nSubject: 通知`, BODY);
  expect(await read(bytes)).toEqual(['通知', BODY]);
});

describe('MSG', () => {
  it('is read in a code page, with its attachments and attached messages', async () => {
    const [first, second] = ['__attach_version1.0_#00000000/', '__attach_version1.0_#00000001/'];
    const streams = {
      ...msgStreams({ '0037001E': encoded('報價單', 950), '1000001E': encoded(TRADITIONAL, 950) }),
      ...msgStreams({ '3707001F': '合同.doc', 37010102: doc('仓库租赁合同\r') }, first),
      ...msgStreams({ '3001001F': '转发' }, second),
      ...msgStreams(
        { '0037001F': '原信', 10130102: Buffer.from(`<p>${BODY}`) },
        `${second}__substg1.0_3701000D/`,
      ),
    };
    expect(await linesOf(compound(streams))).toEqual([
      '報價單',
      TRADITIONAL,
      '📎 合同.doc',
      '仓库租赁合同',
      '📎 转发',
      '原信',
      BODY,
    ]);
  });

  it('may end its strings with a NUL', async () => {
    const streams = msgStreams({
      '0037001E': encoded('会议通知\0'),
      '1000001E': encoded('请各部门按时参加会议\0'),
    });
    expect(await linesOf(compound(streams))).toEqual(['会议通知', '请各部门按时参加会议']);
  });

  it('may have only an RTF body', async () => {
    const rtf = String.raw`{\rtf1 Rich text}`;
    const header = Buffer.from('\0\0\0\0\0\0\0\0MELA\0\0\0\0');
    header.writeUInt32LE(rtf.length + 12);
    header.writeUInt32LE(rtf.length, 4);
    expect(
      await linesOf(compound(msgStreams({ 10090102: Buffer.concat([header, Buffer.from(rtf)]) }))),
    ).toEqual(['Rich text']);
  });
});
