import { readFileSync } from 'node:fs';
import { Transformer } from '@napi-rs/image';
import { describe, expect, it } from 'vitest';
import { decodePicture } from '../../../electron/readers/formats/scans/pixels';
import { Scans } from '../../../electron/readers/formats/scans/scans';
import { MAX_SCANNED_PAGES } from '../../../electron/readers/limits';
import { laidOut, landscape } from '../../support/pictures';
import { mix } from '../../../electron/learn/math/random';
import { isGarbled } from '../../../electron/readers/formats/scans/garbled';
import {
  attachment,
  compound,
  doc,
  mail,
  ofd,
  pdfOf,
  pptRecord,
  scan,
  typed,
  zip,
} from '../../support/formats';
import { linesOf } from '../../support/reading';

const jpeg = readFileSync('test/fixtures/scan.jpg');
const WRITTEN = '年度档案工作通知';
const STAMP = '本文件由某某网站提供下载仅供个人学习请勿转载或用于商业用途';
const TYPED = '各部门应在三月底以前完成上一年度文书档案的整理和移交';
const [IN_FOOTER, SLANTED] = ['1 0 0 1 20 2', '.9 .2 -.2 .9 60 12'];
const PICTURE = 'q 600 0 0 100 0 0 cm/I Do Q ';
/** Only the picture's empty corner shows. */
const BACKGROUND = 'q 60000 0 0 10000 0 0 cm/I Do Q ';
const pages = (...contents) => pdfOf(contents, { jpeg });

describe('a PDF', () => {
  it.each([
    ['a footer', pages(PICTURE + typed(STAMP, IN_FOOTER))],
    ['a slanted watermark', pages(PICTURE + typed(STAMP, SLANTED))],
    ['a stamp across the page', pages(PICTURE + typed(STAMP))],
    ['a form around its picture', pages(`/W Do ${typed(STAMP, IN_FOOTER)}`)],
    ['the same words on every page', pages(...[1, 2].map((n) => BACKGROUND + typed(`${STAMP} ${n}`)))],
    ['a typed cover', pages(typed(TYPED), PICTURE, PICTURE)],
    [
      'a text layer of rubbish',
      pages(typed(String.fromCharCode(...Array.from({ length: 40 }, (_, i) => 0x7a00 + 7 * i)))),
    ],
  ])('is a scan in spite of %s', async (_, bytes) => expect(await linesOf(bytes)).toBe('needs-ocr'));

  it.each([
    ['a background', pages(BACKGROUND + typed(TYPED)), [TYPED]],
    [
      'the picture that its hidden text was recognised from',
      pages(`${PICTURE}3 Tr ${typed(TYPED)}`),
      [TYPED],
    ],
    ['a scanned appendix', pages(typed(TYPED), typed(STAMP), PICTURE), [TYPED, STAMP]],
    [
      'many ruled cells',
      pages(typed('登记表') + Array.from({ length: 200 }, (_, i) => `${3 * i} 20 3 60 re S `).join('')),
      ['登记表'],
    ],
    ['two pages that are alike', pages(typed(TYPED), typed(TYPED)), [TYPED, TYPED]],
  ])('is typed in spite of %s', async (_, bytes, lines) => expect(await linesOf(bytes)).toEqual(lines));
});

const series = (first, span) =>
  String.fromCharCode(...Array.from({ length: 80 }, (_, i) => first + ((mix(i) >>> 0) % span)));
const ENGLISH =
  'Every department shall sort and hand over its papers of the past year before the end of March, with contracts and minutes bound apart.';

it.each([
  ['glyph numbers as Latin-1', series(0x21, 0xd0), true],
  ['glyph numbers all over Unicode', series(0x400, 0x2000), true],
  ['private characters', series(0xe000, 99), true],
  ['random Han characters', series(0x4e00, 20_000), true],
  [
    'shifted letters',
    ENGLISH.replace(/[a-z]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) - 29)),
    true,
  ],
  ['English', ENGLISH, false],
  ['Simplified Chinese', TYPED, false],
  ['Traditional Chinese', '各部門應於三月底以前完成上一年度文書檔案之整理與移交', false],
  ['Japanese', '各部門は三月末までに前年度の文書を整理し、総務課へ提出してください', false],
  ['Russian', 'Каждый отдел должен сдать документы до конца марта', false],
  ['a table of contents', `目录${'第一章 总则 ·············· 1\n'.repeat(3)}`, false],
  ['a table of figures', '12.5% 13.1% +0.6% $1,200 $1,350 (150) 2023-01-05', false],
])('tells rubbish from text: %s', (_, text, expected) => expect(isGarbled(text)).toBe(expected));

/** A JPEG may be followed by anything, which gives it the size of a page. */
const large = Buffer.concat([jpeg, Buffer.alloc(30_000)]);
const docx = (text, picture) =>
  zip({
    'word/document.xml': `<w:p><w:t>${text}</w:t></w:p>`,
    'word/_rels/document.xml.rels': '<Relationship Id="a" Target="media/image1.jpeg"/>',
    'word/header1.xml': `<w:p><w:t>${STAMP}${TYPED}</w:t></w:p>`,
    'word/media/image1.jpeg': picture,
  });
const blip = Buffer.concat([Buffer.alloc(25, 0xff), jpeg]);

describe('pasted pictures', () => {
  it.each([
    ['DOCX', docx('', jpeg)],
    ['DOCX with a caption', docx('附件一', large)],
    ['DOC', doc('\x01\r', 0, { streams: { Data: blip } })],
    ['RTF', String.raw`{\rtf1{\*\shppict{\pict\jpegblip ${jpeg.toString('hex')}}}}`],
    ['ODT', zip({ 'content.xml': '<draw:image href="Pictures/a.jpg"/>', 'Pictures/a.jpg': jpeg })],
    ['PPT', compound({ 'PowerPoint Document': pptRecord(0x03ee, Buffer.alloc(0), true), Pictures: blip })],
    ['OFD', ofd([[]], { 'Doc_0/Res/a.jpg': jpeg })],
  ])('make a scan of a %s', async (_, bytes) => {
    expect(await linesOf(bytes)).toBe('needs-ocr');
    expect(await linesOf(bytes, { ocr: true })).toContain(WRITTEN);
  });

  it('do not hide a short note beside a logo', async () => {
    expect(await linesOf(docx('同意', jpeg))).toEqual(['同意', STAMP + TYPED]);
  });
});

describe('OCR', () => {
  const recognised = (bytes) => linesOf(bytes, { ocr: true });

  it('keeps a typed cover, and leaves out the footer of the scans', async () => {
    const scanned = `q 240 0 0 40 20 30 cm/I Do Q ${typed(STAMP, IN_FOOTER)}`;
    expect(await recognised(pages(typed(TYPED), scanned, scanned))).toEqual([TYPED, WRITTEN, WRITTEN]);
  });

  it('leaves out the watermark of a single page', async () => {
    expect(await recognised(pages(`q 240 0 0 40 20 30 cm/I Do Q ${typed(STAMP, SLANTED)}`))).toEqual([
      WRITTEN,
    ]);
  });

  it.each([90, 180])('reads a page turned by %i degrees', async (degrees) => {
    expect(await recognised(scan(jpeg, degrees))).toEqual([WRITTEN]);
  });

  // Only its EXIF block can set a mirrored picture right.
  it.each([
    ['little', '49492a00080000000100120103000100000002000000'],
    ['big', '4d4d002a000000080001011200030000000100020000'],
  ])('obeys an orientation in %s-endian order', async (_, tiff) => {
    const mirrored = readFileSync('test/fixtures/scan-mirrored.jpg');
    const exif = Buffer.from(`ffd8ffe10022457869660000${tiff}00000000`, 'hex');
    expect(await recognised(Buffer.concat([exif, mirrored.subarray(2)]))).toEqual([WRITTEN]);
  });

  it('reads the first three pages of a TIFF', async () => {
    // Every page is the same strip, a JPEG that follows the header.
    const tags = { 256: 600, 257: 100, 258: 8, 259: 7, 262: 1, 273: 8, 277: 1, 278: 100, 279: jpeg.length };
    const [start, size] = [8 + jpeg.length, 6 + 12 * 9];
    const file = Buffer.concat([Buffer.from('II*\0\0\0\0\0'), jpeg, Buffer.alloc(4 * size)]);
    for (let page = 0; page < 4; page++) {
      const at = start + page * size;
      file.writeUInt32LE(at, page ? at - 4 : 4);
      file.writeUInt16LE(9, at);
      Object.entries(tags).forEach(([tag, value], i) =>
        [Number(tag) + (4 << 16), 1, value].forEach((field, j) =>
          file.writeUInt32LE(field, at + 2 + 12 * i + 4 * j),
        ),
      );
    }
    expect(await recognised(file)).toEqual([WRITTEN, WRITTEN, WRITTEN]);
  });

  it('reports what it cannot make out', async () => {
    expect(await recognised(readFileSync('test/fixtures/scan-mirrored.jpg'))).toBe('illegible');
  });

  it('calls a photograph a picture, and a blank page too', async () => {
    expect(await recognised(landscape())).toBe('picture');
    expect(await recognised(laidOut(jpeg, [300, 400], []))).toBe('picture');
  });

  it('reads writing on a clear ground', async () => {
    const { data, width, height } = await decodePicture(jpeg);
    const black = Uint8Array.from({ length: 4 * data.length }, (_, i) =>
      i % 4 === 3 ? 255 - data[i >> 2] : 0,
    );
    expect(await recognised(Transformer.fromRgbaPixels(black, width, height).pngSync())).toEqual([WRITTEN]);
  });

  it('refuses too many pixels by the header alone', async () => {
    const png = laidOut(jpeg, [30, 40], []);
    png.writeUInt32BE(9000, 16);
    png.writeUInt32BE(9000, 20);
    expect(await recognised(png)).toBe('too-large');
  });

  it('stops at the limit on pages', async () => {
    const engine = async () => ({ text: 'page', isWritten: true });
    const page = () => ({ width: 1, height: 1, data: Uint8Array.of(255) });
    const pages = Array(MAX_SCANNED_PAGES + 1).fill(page);
    const first = new Scans(engine);
    expect([(await first.read([], pages)).length, first.hasUnread]).toEqual([3, true]);
    const rest = new Scans(engine, first.pages);
    expect([(await rest.read([], pages)).length, rest.hasUnread]).toEqual([MAX_SCANNED_PAGES, false]);
    await expect(rest.read(['another'], pages)).rejects.toThrow('too-large');
  });

  it('reads a scanned attachment', async () => {
    const bytes = mail('请查收', '', attachment('a.jpg', jpeg));
    expect(await linesOf(bytes)).toEqual(['请查收', '📎 a.jpg\t📷']);
    expect(await recognised(bytes)).toEqual(['请查收', '📎 a.jpg', WRITTEN]);
  });
});
