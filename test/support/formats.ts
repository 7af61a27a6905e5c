// The smallest files of each format, built from their specifications.
import { CFB, utils, write } from '@e965/xlsx';
import { strToU8, zipSync } from 'fflate';

export const zip = (parts) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)])));

export function workbook(sheets, bookType = 'xlsx', merges = []) {
  const book = utils.book_new();
  for (const [name, rows] of Object.entries(sheets)) {
    utils.book_append_sheet(
      book,
      { ...utils.aoa_to_sheet(rows), '!merges': merges.map(utils.decode_range) },
      name,
    );
  }
  return write(book, { type: 'buffer', bookType });
}

export function compound(streams) {
  const file = CFB.utils.cfb_new();
  for (const [name, bytes] of Object.entries(streams)) CFB.utils.cfb_add(file, `/${name}`, bytes);
  return CFB.write(file, { type: 'buffer' });
}

export function pptRecord(type, body, isContainer = false) {
  const header = Buffer.alloc(8);
  header.writeUInt16LE(isContainer ? 15 : 0);
  header.writeUInt16LE(type, 2);
  header.writeUInt32LE(body.length, 4);
  return Buffer.concat([header, body]);
}

/** A Word 97 file with one piece of UTF-16 text. */
export function doc(text, flags = 0) {
  const [main, table, start] = [Buffer.alloc(4096), Buffer.alloc(4096), 1024];
  main.writeUInt16LE(0xa5ec);
  main.writeUInt16LE(flags, 0x0a);
  main.writeUInt32LE(text.length, 0x4c);
  main.write(text, start, 'utf16le');
  // The piece table, at the start of the table stream: two character positions, and where the piece lies.
  table.writeUInt8(2);
  table.writeUInt32LE(16, 1);
  table.writeUInt32LE(text.length, 9);
  table.writeUInt32LE(start, 15);
  return compound({ WordDocument: main, '0Table': table });
}

/** One page. Its font is one that every reader knows by name, and so is not embedded. */
export function pdf(text, trailer = '') {
  const hex = Buffer.from(text, 'utf16le').swap16().toString('hex');
  const font = `/Subtype/Type0/BaseFont/STSong-Light/Encoding/UniGB-UCS2-H/DescendantFonts[<</Subtype/CIDFontType0/BaseFont/STSong-Light/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)/Supplement 2>>>>]`;
  return pdfOf(`/Font<</F<</Type/Font${font}>>>>`, `BT/F 12 Tf 20 50 Td<${hex}>Tj ET`, '', trailer);
}

/** One page that is only a JPEG of 600 by 100 grey pixels. */
export function scan(jpeg) {
  const image = `5 0 obj<</Subtype/Image/Width 600/Height 100/ColorSpace/DeviceGray/BitsPerComponent 8/Filter/DCTDecode/Length ${jpeg.length}>>stream\n${jpeg.toString('latin1')}\nendstream endobj`;
  return pdfOf('/XObject<</I 5 0 R>>', '240 0 0 40 20 30 cm/I Do', image, '');
}

function pdfOf(resources, content, more, trailer) {
  const lines = [
    '%PDF-1.4',
    '1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj',
    '2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj',
    `3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 100]/Resources<<${resources}>>/Contents 4 0 R>>endobj`,
    `4 0 obj<</Length ${content.length}>>stream\n${content}\nendstream endobj`,
    more,
    `trailer<</Root 1 0 R${trailer}>>`,
  ];
  return Buffer.from(lines.join('\n'), 'latin1');
}
