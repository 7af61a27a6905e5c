// Seeded property tests of the readers written here. Input is built from each format's own tokens, since random
// bytes never get past the first check. A hang shows as a test that never ends.
import { writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { extract, textOf } from '../../electron/readers/extract';
import { listTable, previewTable } from '../../electron/readers/tables/table';
import { UNREADABLE_REASONS } from '../../shared/documents';
import { GuileiError } from '../../shared/errors';
import { fileOf } from '../support/files';
import { compound, pptRecord, zip } from '../support/formats';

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
  String.raw`{|}|\|\*|\'|\'b5|\u|\uc|\bin|\f|\fcharset|\ansicpg|\fonttbl|\pict|\par|0|1|-1|134|437|936|99999999999| |x`,
);
const HTML = soup(
  `<|>|</|/>|<p>|</p>|<b>|<script>|</script>|<svg>|<nav>|<!--|-->|<![CDATA[|]]>|<?xml|&#|&#xD800;|="|"| |字`,
);
const XML = soup(
  `<w:p>|</w:p>|<w:t>|</w:t>|<w:t/>|<text:p>|</text:p>|<mc:Fallback>|</mc:Fallback>|<constructor/>|<|>|&|字`,
);
const BOOK = soup(`<item |<itemref |id="x" |idref="x" |href="a.html" |href="%" |href="../.." |/>|>|"`);
const MAIL = soup(
  `Subject: |=?gbk?B?|=?x?Q?|?=|Content-Type: |text/html|multipart/mixed; boundary=b|message/rfc822|; charset=x|Content-Transfer-Encoding: base64|--b|--b--|\n|\n\n|\r\n |5a2X`,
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
const read = (bytes) => textOf({ name: '', bytes: Buffer.from(bytes), ocr: false });
const SOUND = 'A sound first paragraph';

// Each file starts well and goes on at random.
it.each([
  ['RTF', RTF, (rest) => `{\\rtf1 ${SOUND}\\par ${rest}`],
  ['HTML', HTML, (rest) => `<html><p>${SOUND}</p>${rest}`],
  ['DOCX', XML, (rest) => zip({ 'word/document.xml': `<w:p><w:t>${SOUND}</w:t></w:p>${rest}` })],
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
const bookOf = (list) =>
  zip({ 'META-INF/container.xml': '<rootfile full-path="a.opf"/>', 'a.opf': list, 'a.html': '字' });

it.each([
  ['a.eml', MAIL.map((text) => `To: a\n${text}`)],
  ['a.epub', BOOK.map(bookOf)],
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
