// Seeded property tests of the readers written here. Input is built from each format's own tokens, since random
// bytes never get past the first check. A hang shows as a test that never ends.
import { writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { extract, readBytes } from '../../../electron/readers/extract';
import { previewTable } from '../../../electron/readers/tables/preview';
import { listTable } from '../../../electron/readers/tables/table';
import { UNREADABLE_REASONS } from '../../../shared/documents';
import { GuileiError } from '../../../shared/errors';
import { fileOf } from '../../support/files';
import { attachment, compound, mail, msgStreams, ofd, pptRecord, zip } from '../../support/formats';

const RUNS = { seed: 1, numRuns: 200 };

/** Tokens, parted by |, in any order, with a few stray characters among them. */
const soup = (tokens) =>
  fc
    .array(
      fc.oneof(
        { arbitrary: fc.constantFrom(...tokens.split('|')), weight: 9 },
        { arbitrary: fc.string({ unit: 'binary', maxLength: 3 }), weight: 1 },
      ),
      { maxLength: 60, size: 'max' },
    )
    .map((parts) => parts.join(''));

const RTF = soup(
  String.raw`{|}|\|\*|\'|\'b5|\u|\uc|\bin|\f|\fcharset|\ansicpg|\fonttbl|\pict|\pngblip|\shptxt|\footnote|\deleted|\header|\par|0|1|-1|134|437|936|99999999999| |x`,
);
const HTML = soup(
  `<|>|</|/>|<p>|</p>|<b>|<div>|</div>|<td>|<a href=x>|</a>|<p hidden>|<style>|</style>|.a{display:none}|{|}|<h1>|<script>|</script>|<svg>|<nav>|<!--|-->|<![CDATA[|]]>|<?xml|&#|&#xD800;|="|"| |字`,
);
const XML = soup(
  `<w:p>|</w:p>|<w:t>|</w:t>|<w:t/>|<text:p>|</text:p>|<mc:Fallback>|</mc:Fallback>|<constructor/>|<|>|&|字`,
);
const BOOK = soup(`<item |<itemref |id="x" |idref="x" |href="a.html" |href="%" |href="../.." |/>|>|"`);
const MAIL = soup(
  `Subject: |=?gbk?B?|=?x?Q?|?=|Content-Type: |text/html|multipart/mixed; boundary=b|message/rfc822|; charset=x|Content-Transfer-Encoding: base64|multipart/related; boundary=b|multipart/alternative; boundary=b|Content-Disposition: attachment|; filename=|; filename*=|--b|--b--|\n|\n\n|\r\n |5a2X`,
);
const OFD = soup(
  `<ofd:TextObject |<ofd:TextCode |</ofd:TextCode>|Boundary="|CTM="|DeltaX="|Size="|X="|g |1 |-1e999 |99999999999 |" |>|/>|\\0020|字`,
);
const ROWS = soup(`label|text|类别|,|,|\t|;|"|""|\n|\n|\r|a|甲| |#1|\0|\ufeff`);
const JSON_LINES = soup(
  `{"label":"a","text":"b"}\n|{"text":|{"__proto__":|1e999|-|null|[|]|{}|"|\\|,|}\n|\n`,
);

const { records } = fc.letrec((tie) => ({
  records: fc
    .array(
      fc.oneof(
        { maxDepth: 3 },
        fc.uint8Array({ maxLength: 12 }),
        fc.tuple(fc.constantFrom(0x0fa0, 0x0fa8), fc.uint8Array()).map((record) => pptRecord(...record)),
        fc
          .tuple(fc.constantFrom(0x03ee, 0x03f8, 0x0fa0), tie('records'))
          .map((record) => pptRecord(...record, true)),
      ),
      { maxLength: 4 },
    )
    .map((parts) => Buffer.concat(parts)),
}));

// `extract` would turn an exception into "damaged", so the readers are called without it.
const read = (bytes) => readBytes('', Buffer.from(bytes));
const SOUND = 'A sound first paragraph';

// Each file starts well and goes on at random.
it.each([
  ['RTF', RTF, (rest) => `{\\rtf1 ${SOUND}\\par ${rest}`],
  ['HTML', HTML, (rest) => `<html><p>${SOUND}</p>${rest}`],
  ['DOCX', XML, (rest) => zip({ 'word/document.xml': `<w:p><w:t>${SOUND}</w:t></w:p>${rest}` })],
  ['Word XML', XML, (rest) => `<?xml version="1.0"?><w:wordDocument><w:p><w:t>${SOUND}</w:t></w:p>${rest}`],
  ['OFD', OFD, (rest) => ofd([[[SOUND, 0, 0]], []], { 'Doc_0/Pages/8.xml': rest })],
  ['ODT', XML, (rest) => zip({ 'content.xml': `<text:p>${SOUND}</text:p>${rest}` })],
  [
    'PPT',
    records,
    (rest) =>
      compound({ 'PowerPoint Document': Buffer.concat([pptRecord(0x0fa8, Buffer.from(SOUND)), rest]) }),
  ],
])('finds what text there is in any %s, and invents none', (_, input, fileWith) =>
  fc.assert(
    fc.asyncProperty(input, async (rest) => {
      const text = (await read(fileWith(rest))).trim();
      expect(text.split('\n')[0]).toBe(SOUND);
      expect(text).not.toMatch(/undefined|\[object|function /);
      expect(text.length).toBeLessThanOrEqual(SOUND.length + 1 + Buffer.byteLength(rest));
    }),
    RUNS,
  ),
);

const SIGNATURES = ['', '\xff\xfe', '%PDF-', 'PK\x03\x04', '\xd0\xcf\x11\xe0', '{\\rtf', '<html>'];
const signed = fc
  .tuple(fc.constantFrom(...SIGNATURES), fc.uint8Array({ maxLength: 600, size: 'max' }))
  .map(([signature, rest]) => Buffer.concat([Buffer.from(signature, 'latin1'), rest]));
const PROPERTIES = ['0037001E', '1000001E', '1000001F', '10130102', '10090102', '3707001E', '37010102'];
const properties = fc.dictionary(fc.constantFrom(...PROPERTIES), signed, { maxKeys: 3 });
const message = fc
  .tuple(properties, properties)
  .map(([own, attached]) =>
    compound({ ...msgStreams(own), ...msgStreams(attached, '__attach_version1.0_#00000000/') }),
  );
const ARCHIVE = Buffer.from(zip({ 'a.txt': SOUND, 'b/c.zip': zip({ 'd.txt': SOUND }) }));
const spoiltArchive = fc
  .tuple(fc.nat(ARCHIVE.length - 1), fc.nat(255))
  .map(([at, byte]) => Buffer.from(ARCHIVE).fill(byte, at, at + 1));
const bookOf = (list) =>
  zip({ 'META-INF/container.xml': '<rootfile full-path="a.opf"/>', 'a.opf': list, 'a.html': '字' });

it.each([
  ['a.eml', MAIL.map((text) => `To: a\n${text}`)],
  ['a.epub', BOOK.map(bookOf)],
  ['a.msg', message],
  ['a.zip', spoiltArchive],
  ['a.bin', signed],
])('answers any %s with text or a reason', (name, input) => {
  const path = fileOf(name, '');
  return fc.assert(
    fc.asyncProperty(input, async (bytes) => {
      writeFileSync(path, bytes);
      const { text, reason } = await extract(path);
      if (text) expect(text).toMatch(/\S/);
      else expect(UNREADABLE_REASONS).toContain(reason);
    }),
    RUNS,
  );
});

it.each([
  ['ZIP', (bytes) => zip({ 'a.bin': bytes, 'b.txt': SOUND })],
  ['mail', (bytes) => mail('', '', attachment('a.bin', bytes), attachment('b.txt', SOUND))],
])('reads the rest of a %s, whatever one member holds', (_, fileWith) =>
  fc.assert(
    fc.asyncProperty(signed, async (bytes) => {
      const text = await read(fileWith(bytes));
      expect(text).toContain('📎 a.bin');
      expect(text.endsWith(`📎 b.txt\n${SOUND}`)).toBe(true);
    }),
    { ...RUNS, numRuns: 50 },
  ),
);

describe.each([listTable, previewTable].map((read) => ({ read, name: read.name })))('$name', ({ read }) => {
  const choice = fc.record(
    {
      needsLabel: fc.boolean(),
      headerRow: fc.nat(4),
      labelColumn: fc.constantFrom('#1', '#3', 'label'),
      textColumns: fc.subarray(['#2', '#9', 'text']),
    },
    { requiredKeys: ['needsLabel'] },
  );

  it.each([
    ['a.csv', ROWS],
    ['a.jsonl', JSON_LINES],
  ])('reads any %s, or says what is wrong with it', (name, input) => {
    const path = fileOf(name, '');
    return fc.assert(
      fc.asyncProperty(input, choice, async (text, chosen) => {
        writeFileSync(path, text);
        await read(path, chosen).catch((error) => expect(error).toBeInstanceOf(GuileiError));
      }),
      RUNS,
    );
  });
});

it('reads an RTF in a code page that it lacks', async () => {
  expect(await read(String.raw`{\rtf1\ansicpg437 plain words}`)).toBe('plain words');
});

it('reads a chapter once, however often a book lists it', async () => {
  const list = `<item id="x" href="a.html"/>${'<itemref idref="x"/>'.repeat(3)}`;
  expect(await read(bookOf(list))).toBe('字');
});

it('refuses a JSON line of a megabyte that ends inside a string', async () => {
  const path = fileOf('a.jsonl', `{"text":"${'\\"'.repeat(2 ** 19)}`);
  await expect(listTable(path, {})).rejects.toMatchObject({ failure: { code: 'table-json' } });
});
