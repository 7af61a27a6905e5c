import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { mix } from '../../../electron/learn/math/random';
import { extract } from '../../../electron/readers/extract';
import { MAX_EXPANDED_BYTES } from '../../../electron/readers/limits';
import { explanationOf } from '../../../shared/documents';
import { fileOf } from '../../support/files';
import { compound, doc, msgStreams, ofd, pdf, pdfOf, pptRecord, workbook, zip } from '../../support/formats';

const TEXT = '档案通知\n请按时归档';
const [TITLE, BODY] = TEXT.split('\n');
const base64 = (text) => Buffer.from(text).toString('base64');
/** No file has an extension, so each must be known by its content. */
const read = (bytes) => extract(fileOf('file', bytes));

const paragraph = (p, ...runs) =>
  `<${p}:p>${runs.map((run) => `<${p}:r><${p}:t>${run}</${p}:t></${p}:r>`).join('')}</${p}:p>`;
const EPUB = {
  'META-INF/container.xml': '<rootfile full-path="b/a.opf"/>',
  'b/a.opf':
    '<item id="y" href="a%20b.xhtml"/><item id="x" href="z.xhtml"/><itemref idref="x"/><itemref idref="y"/>',
  'b/a b.xhtml': `<script/><p>${BODY}</p>`,
  'b/z.xhtml': `<h1>${TITLE}</h1>`,
};

const FORMATS = {
  DOCX: zip({
    'word/document.xml': `${paragraph('w', '档', '案通知')}<mc:Fallback>${paragraph('w', TITLE)}</mc:Fallback><w:delText>删</w:delText>`,
    'word/footer1.xml': paragraph('w', BODY),
  }),
  PPTX: zip({
    'ppt/slides/slide10.xml': paragraph('a', BODY),
    'ppt/slides/slide2.xml': paragraph('a', TITLE),
  }),
  ODT: zip({ 'content.xml': `<text:h>档<text:span>案</text:span>通知</text:h><text:p>${BODY}</text:p>` }),
  EPUB: zip(EPUB),
  XLSX: workbook({ a: [[TITLE]], b: [[], ['', BODY]] }),
  XLS: workbook({ a: [[TITLE], [BODY]] }, 'xls'),
  DOC: doc(`${TITLE}\r${BODY}\r`),
  PPT: compound({
    'PowerPoint Document': Buffer.concat([
      pptRecord(0x03f8, pptRecord(0x0fa8, Buffer.from('Click to edit')), true),
      pptRecord(0x03ee, pptRecord(0x0fa0, Buffer.from(`${TITLE}\r${BODY}`, 'utf16le')), true),
    ]),
  }),
  PDF: pdf(TITLE + BODY),
  RTF: String.raw`{\rtf1\ansi{\fonttbl{\f1\fcharset134 SimSun;}}{\*\x y}{\f1\'b5\'b5\'b0\'b8}\uc2\u-28646\'cd\'a8\u30693 ??\par\uc0 ${[...BODY].map((c) => `\\u${c.charCodeAt(0)}`).join('')}}`,
  EML: `Subject: =?utf-8?B?${base64(TITLE)}?=\r\nContent-Transfer-Encoding: base64\r\n\r\n${base64(BODY)}`,
  MHT: `Content-Type: multipart/related; boundary=b\n\n--b\nContent-Type: text/html\nContent-Transfer-Encoding: base64\n\n${base64(`<title>${TITLE}</title>${BODY}`)}\n--b--`,
  MSG: compound(msgStreams({ '0037001F': TITLE, '1000001F': BODY })),
  OFD: ofd([[[TITLE, 20, 20]], [[BODY, 20, 20]]]),
  XML: `<?xml version="1.0"?><a><b>${TITLE}</b><c><![CDATA[${BODY}]]></c></a>`,
  'long HTML': `<html><style>${' '.repeat(300_000)}</style><h1>${TITLE}</h1>${BODY}`,
};

it.each(Object.keys(FORMATS))('reads %s', async (format) => {
  const { text } = await read(FORMATS[format]);
  expect(text.replace(/\n+/g, '\n')).toBe(format === 'PDF' ? TITLE + BODY : TEXT);
});

it('reads a PDF after a preamble, but not a text file that quotes one', async () => {
  const bytes = Buffer.concat([
    Buffer.from(`HTTP/1.1 200 OK\r\n${'X-Pad: 1\r\n'.repeat(200)}\r\n`),
    pdf(TITLE),
  ]);
  expect(await read(bytes)).toEqual({ text: TITLE });
  expect((await extract(fileOf('notes.txt', bytes))).text).toMatch(/^HTTP/);
});

it('joins a word that a PDF hyphenates at the end of a line', async () => {
  const lines = 'BT/H 12 Tf 20 60 Td(The ware-)Tj 0 -14 Td(house is let)Tj ET';
  expect(await read(pdfOf([lines]))).toEqual({ text: 'The warehouse is let' });
});

it('lays out an OFD by where its characters stand, after its template', async () => {
  const template =
    '<ofd:TextObject Boundary="0 0 9 9"><ofd:TextCode>电子发票</ofd:TextCode></ofd:TextObject>';
  const page = [
    ['档', 20, 20],
    ['案', 24, 20],
    ['通知', 28, 20],
    ['一号', 60, 20],
    ['正文', 20, 30],
  ];
  expect(await read(ofd([page], { 'Doc_0/Tpl.xml': template }))).toEqual({
    text: '电子发票\n档案通知 一号\n正文',
  });
});

it.each([
  ['论文.CAJ', 'unsupported', 'caj'],
  ['会议.mp4', 'unsupported', 'media'],
  ['旧.doc', 'unsupported', 'old-word'],
  ['旧.doc', 'damaged', 'damaged'],
  ['图纸.dwg', 'unsupported', 'unsupported'],
])('explains %s, which is %s, as %s', (name, reason, message) =>
  expect(explanationOf(name, reason)).toBe(message),
);

describe('a file that cannot be read', () => {
  function bomb() {
    const bytes = Buffer.from(
      zip({ 'content.xml': Array.from({ length: 200_000 }, (_, i) => mix(i)).join() }),
    );
    // The expanded size, as the central directory declares it.
    bytes.writeUInt32LE(MAX_EXPANDED_BYTES + 1, bytes.indexOf('PK\x01\x02', 0, 'latin1') + 24);
    return bytes;
  }
  const key = `<${'00'.repeat(32)}>`;

  it.each([
    [
      'encrypted',
      'PDF',
      pdf(TITLE, `/ID[${key}${key}]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O${key}/U${key}>>`),
    ],
    ['encrypted', 'DOC', doc(TITLE, 0x100)],
    ['encrypted', 'DOCX', compound({ EncryptedPackage: Buffer.alloc(9) })],
    ['encrypted', 'ODT', zip({ 'content.xml': '?', 'META-INF/manifest.xml': '<manifest:encryption-data/>' })],
    [
      'encrypted',
      'EPUB',
      zip({ ...EPUB, 'META-INF/encryption.xml': '<enc:CipherReference URI="b/z.xhtml"/>' }),
    ],
    ['damaged', 'DOCX', FORMATS.DOCX.slice(0, 200)],
    ['damaged', 'PDF', '%PDF-1.7 and no more'],
    ['needs-ocr', 'PDF', pdf('')],
    ['needs-ocr', 'PNG', Buffer.from('\x89PNG\r\n', 'latin1')],
    ['unsupported', 'JAR', zip({ 'META-INF/MANIFEST.MF': TEXT })],
    ['unsupported', 'TAR', `${'a.txt'.padEnd(257, '\0')}ustar${TEXT}`],
    ['unsupported', 'CAJ', Buffer.concat([Buffer.from('CAJ\0'), pdf(TITLE)])],
    ['unsupported', 'PostScript', '%!PS-Adobe-3.0\n0 0 moveto'],
    ['unsupported', 'Word 95', compound({ WordDocument: Buffer.from('dca568000000000000000000', 'hex') })],
    ['encrypted', 'OFD', ofd([[]], { 'Encryptions.xml': '' })],
    ['too-large', 'ZIP', bomb()],
  ])('is %s (%s)', async (reason, _, bytes) => expect(await read(bytes)).toEqual({ reason }));

  it.each(['DOCX', 'EPUB', 'RTF', 'MHT', 'OFD'])(
    'still gets text or a reason when a %s has any byte changed',
    async (format) => {
      await fc.assert(
        fc.asyncProperty(fc.nat(Buffer.from(FORMATS[format]).length - 1), fc.nat(255), async (at, byte) => {
          expect(Object.values(await read(Buffer.from(FORMATS[format]).fill(byte, at, at + 1)))).toEqual([
            expect.stringMatching(/\S/),
          ]);
        }),
        { seed: 1 },
      );
    },
  );
});
