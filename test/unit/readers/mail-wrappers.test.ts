// Bodies and attachments that come wrapped: in RTF, in winmail.dat, or under a signature.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { attachment, compound, doc, encoded, mail, mime, msgStreams } from '../../support/formats';
import { linesOf } from '../../support/reading';

const BODY = '请各部门按时参加例会';
const jpeg = readFileSync('test/fixtures/scan.jpg');
const read = (bytes) => linesOf(bytes, { name: 'a.eml' });
const join = (...pieces) => Buffer.concat(pieces.flat().map((piece) => Buffer.from(piece)));
const long = (...numbers) => Buffer.from(Uint32Array.from(numbers).buffer);

const escaped = (text) => encoded(text).toString('hex').replace(/../g, "\\'$&");
const rtf = (content) =>
  String.raw`{\rtf1\ansi\ansicpg936\deff0{\fonttbl{\f0\fcharset134 SimSun;}{\f3\fcharset0 Courier New;}}${content}}`;
const storedRtf = (content) =>
  join(long(rtf(content).length + 12, rtf(content).length), 'MELA', long(0), rtf(content));

describe('RTF in a Chinese code page', () => {
  it.each([
    ['a no-break space', String.raw`${escaped('同事')}{\f3\'a0}${escaped(BODY)}`, `同事 ${BODY}`],
    ['two of them', String.raw`${escaped('同事')}{\f3\'a0}{\f3\'a0}${escaped(BODY)}`, `同事 ${BODY}`],
    ['an accent', String.raw`${escaped('见')}{\f3 r\'e9sum\'e9s}`, '见résumés'],
    ['Chinese', String.raw`{\f3 A${escaped(BODY)}}`, `A${BODY}`],
  ])('may have %s in a Western font', async (_, content, text) => {
    expect(await linesOf(compound(msgStreams({ 10090102: storedRtf(content) })))).toEqual([text]);
    expect(await linesOf(rtf(content))).toEqual([text]);
  });
});

describe('a mail that is only a picture', () => {
  const msg = (body) =>
    compound({
      ...msgStreams(body),
      ...msgStreams(
        { '3707001F': 'a.jpg', '3712001F': 'a@1', 37010102: jpeg },
        '__attach_version1.0_#00000000/',
      ),
    });
  const eml = (text) =>
    mime('Content-Type: multipart/related', [
      mime('Content-Type: multipart/alternative', [
        mime('Content-Type: text/plain', `[cid:image001.jpg@01DA6F.1B2C]${text}`),
        mime('Content-Type: text/html', `<img src="cid:a">&nbsp;${text}`),
      ]),
      mime('Content-Type: image/jpeg\r\nContent-ID: <a>', jpeg),
    ]);

  it.each([
    ['no-break spaces', msg({ 10090102: storedRtf(String.raw`{\f3\'a0}\par{\f3\'a0\'a0}`) })],
    ["the picture's mark", msg({ '1000001F': '[cid:a@1]\r\n' })],
    ["the picture's mark, in EML", eml('')],
  ])('is a scan in spite of %s', async (_, bytes) => expect(await read(bytes)).toBe('needs-ocr'));

  it('is none with one word beside its logo', async () => {
    expect(await read(msg({ '1000001F': '好' }))).toEqual(['好']);
    expect(await read(eml(BODY.repeat(4)))).toEqual([BODY.repeat(4)]);
  });
});

describe('winmail.dat', () => {
  const attribute = (name, data) => join([Buffer.of(1)], long(name, data.length), [data], '\0\0');
  const sized = (bytes) => join(long(1, bytes.length), [bytes], Buffer.alloc(-bytes.length & 3));
  const properties = (name, ...list) => attribute(name, join(long(list.length), list));
  const utf16 = (text) => Buffer.from(`${text}\0`, 'utf16le');
  const tnef = (...attributes) =>
    join(Buffer.from('789f3e220100', 'hex'), attribute(0x9007, long(936, 0)), attributes);
  const file = (...attributes) => join(attribute(0x9002, Buffer.alloc(14)), attributes);
  const PACKED = tnef(
    properties(
      0x9003,
      // A time, a list of numbers and two named properties, all of which must be stepped over.
      long(0x0039_0040, 1, 2),
      long(0x0100_1003, 2, 7, 7),
      join(long(0x8001_000b), Buffer.alloc(16), long(0, 5, 1)),
      join(long(0x8002_001f), Buffer.alloc(16), long(1, 6), utf16('ab'), '\0\0', sized(utf16('no'))),
      join(long(0x1009_0102), sized(storedRtf(escaped(BODY)))),
    ),
    file(attribute(0x8010, encoded('通知.txt\0')), attribute(0x800f, Buffer.from('放假三天'))),
    file(
      attribute(0x8010, Buffer.from('A~1.DOC\0')),
      attribute(0x800f, doc('仓库租赁合同\r')),
      properties(0x9005, join(long(0x3707_001f), sized(utf16('合同.doc')))),
    ),
    file(
      properties(
        0x9005,
        join(long(0x3001_001f), sized(utf16('转发'))),
        join(long(0x3701_000d), sized(join(Buffer.alloc(16), tnef(attribute(0x8004, encoded('付款\0')))))),
      ),
    ),
  );
  const FILES = ['📎 通知.txt', '放假三天', '📎 合同.doc', '仓库租赁合同', '📎 转发', '付款'];

  it('is read by itself', async () => expect(await linesOf(PACKED)).toEqual([BODY, ...FILES]));

  it.each([
    ['no body', '', [BODY]],
    ['the same body', BODY, [BODY]],
    ['another body', '外部来信', ['外部来信', BODY]],
  ])('is part of a mail with %s', async (_, body, lines) =>
    expect(await read(mail('例会', body, attachment('winmail.dat', PACKED)))).toEqual([
      '例会',
      ...lines,
      ...FILES,
    ]),
  );

  it('is called damaged when it is cut short', async () => {
    const bytes = mail('例会', BODY, attachment('winmail.dat', PACKED.subarray(0, 900)));
    expect(await read(bytes)).toEqual(['例会', BODY, '📎 winmail.dat\t💥']);
  });
});

describe('a signature', () => {
  /** BER, with the length of a constructed value either stated or left open. */
  const value = (tag, content, isOpen = false) =>
    isOpen
      ? join(Buffer.of(tag, 0x80), content, '\0\0')
      : join(Buffer.of(tag, 0x84), long(join(content).length).reverse(), content);
  const kind = (last) => Buffer.from(`06092a864886f70d01070${last}`, 'hex');
  function cms(content, { isOpen = false, type = 2 } = {}) {
    const node = (tag, ...children) => value(tag, children, isOpen);
    const pieces = [content.subarray(0, 20), content.subarray(20)].map((piece) => value(4, [piece]));
    const inner = node(0x30, kind(1), node(0xa0, isOpen ? node(0x24, ...pieces) : value(4, [content])));
    return node(0x30, kind(type), node(0xa0, node(0x30, Buffer.of(2, 1, 1), node(0x31), inner, node(0x31))));
  }
  const INNER = mail('', BODY, attachment('附件.txt', '会议议程'));
  const LINES = [BODY, '📎 附件.txt', '会议议程'];
  const smime = (bytes) =>
    mime(
      'Subject: 例会\r\nContent-Type: application/pkcs7-mime; name=smime.p7m\r\nContent-Transfer-Encoding: base64',
      bytes.toString('base64'),
    );

  it.each([false, true])('does not hide the body (written as a stream: %s)', async (isOpen) =>
    expect(await read(smime(cms(INNER, { isOpen })))).toEqual(['例会', ...LINES]),
  );

  it('does not hide the body of an MSG, or a file', async () => {
    const streams = msgStreams(
      { '3707001F': 'smime.p7m', 37010102: cms(INNER) },
      '__attach_version1.0_#00000000/',
    );
    expect(await linesOf(compound({ ...streams, ...msgStreams({ '0037001F': '例会' }) }))).toEqual(
      expect.arrayContaining([BODY, '会议议程']),
    );
    expect(await linesOf(cms(doc('仓库租赁合同\r')), { name: 'a.doc.p7m' })).toEqual(['仓库租赁合同']);
  });

  it('is told from encryption', async () => {
    expect(await read(smime(cms(INNER, { type: 3 })))).toEqual(['例会', '📎 smime.p7m\t🔒']);
    expect(await linesOf(cms(INNER, { type: 3 }))).toBe('encrypted');
  });

  it('of PGP is no text', async () => {
    const line = (words) => `-----${words}-----\r\n`;
    const body = `${line('BEGIN PGP SIGNED MESSAGE')}Hash: SHA256\r\n\r\n${BODY}\r\n${line('BEGIN PGP SIGNATURE')}\r\niQEz\r\n${line('END PGP SIGNATURE')}`;
    expect(await read(mail('例会', body))).toEqual(['例会', BODY]);
  });
});
