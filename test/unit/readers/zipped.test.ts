// ZIPs, and the documents that are ZIPs, as other programs leave them.
import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { ofd, workbook, zip } from '../../support/formats';
import { linesOf } from '../../support/reading';

const TEXT = '档案通知';
const FILES = [
  ['ZIP', zip({ 'a/b.txt': TEXT }), ['📎 a/b.txt', TEXT]],
  ['XLSX', workbook({ a: [[TEXT]] }), [TEXT]],
  ['DOCX', zip({ 'word/document.xml': `<w:p><w:t>${TEXT}</w:t></w:p>` }), [TEXT]],
  ['OFD', ofd([[[TEXT, 20, 20]]]), [TEXT]],
];

it.each(FILES)('reads a %s whatever follows it', async (_, bytes, lines) => {
  const falseEnd = Buffer.concat([Buffer.from('PK\x05\x06'), Buffer.alloc(30)]);
  for (const trailer of [Buffer.from('\r\n'), Buffer.alloc(100_000), falseEnd])
    expect(await linesOf(Buffer.concat([bytes, trailer]))).toEqual(lines);
});

it('calls a ZIP that is cut short damaged', async () =>
  expect(await linesOf(FILES[0][1].slice(0, -30))).toBe('damaged'));

it.each(FILES)('reads a %s with backslashes in its names', async (_, bytes, lines) => {
  const parts = Object.entries(unzipSync(bytes)).map(([name, part]) => [name.replaceAll('/', '\\'), part]);
  expect(await linesOf(zip(Object.fromEntries(parts)))).toEqual(lines);
});

describe('a picture in a cell', () => {
  const PICTURE = '=DISPIMG("ID_0123456789ABCDEF0123456789ABCDEF",1)';
  const withPicture = (rows) =>
    zip({
      ...unzipSync(workbook({ a: rows })),
      'xl/_rels/cellimages.xml.rels': '<Relationship Id="a" Target="media/image1.jpeg"/>',
      'xl/media/image1.jpeg': Buffer.concat([readFileSync('test/fixtures/scan.jpg'), Buffer.alloc(30_000)]),
    });

  it.each(['xlsx', 'xls'])('is no text in %s, though words about one are', async (type) => {
    const bytes = workbook({ a: [[TEXT, PICTURE], [`显示为${PICTURE}`]] }, type);
    expect(await linesOf(bytes)).toEqual([TEXT, `显示为${PICTURE}`]);
  });

  it('makes a scan only of a workbook with no text', async () => {
    expect(await linesOf(withPicture([[TEXT, PICTURE]]))).toEqual([TEXT]);
    expect(await linesOf(withPicture([[PICTURE]]))).toBe('needs-ocr');
    expect(await linesOf(withPicture([[TEXT, PICTURE]]), { ocr: true })).toEqual([TEXT, '年度档案工作通知']);
  });
});
