// The smallest files of each format, built from their specifications.
import { CFB, utils, write } from '@e965/xlsx';
import * as codePages from '@e965/xlsx/dist/cpexcel';
import { strToU8, zipSync } from 'fflate';

export const zip = (parts) =>
  zipSync(
    Object.fromEntries(
      Object.entries(parts).map(([name, part]) => [name, typeof part === 'string' ? strToU8(part) : part]),
    ),
  );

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
export function doc(text, flags = 0, { endnotes = '', streams = {} } = {}) {
  const [main, table, start] = [Buffer.alloc(4096), Buffer.alloc(4096), 1024];
  main.writeUInt16LE(0xa5ec);
  main.writeUInt16LE(flags, 0x0a);
  main.writeUInt32LE(text.length, 0x4c);
  main.writeUInt32LE(endnotes.length, 0x60);
  main.write(text + endnotes, start, 'utf16le');
  // The piece table, at the start of the table stream: two character positions, and where the piece lies.
  table.writeUInt8(2);
  table.writeUInt32LE(16, 1);
  table.writeUInt32LE(text.length + endnotes.length, 9);
  table.writeUInt32LE(start, 15);
  return compound({ WordDocument: main, '0Table': table, ...streams });
}

/** The operators that draw a line of text. The matrix gives its slant and its place. */
export function typed(text, matrix = '1 0 0 1 20 50') {
  return `BT/F 12 Tf ${matrix} Tm<${Buffer.from(text, 'utf16le').swap16().toString('hex')}>Tj ET `;
}

/**
 * A page of 600 by 100 points for each list of operators. They may draw with the fonts F and H, which every reader knows by
 * name and so are not embedded; with I, a JPEG of 600 by 100 grey pixels; and with W, a form that fills the page with it.
 * The annotations, each the entries of its dictionary, are on the first page.
 */
export function pdfOf(pages, { jpeg = Buffer.alloc(0), trailer = '', rotate = 0, annotations = [] } = {}) {
  const font = `/Subtype/Type0/BaseFont/STSong-Light/Encoding/UniGB-UCS2-H/DescendantFonts[<</Subtype/CIDFontType0/BaseFont/STSong-Light/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)/Supplement 2>>>>]`;
  const resources = `/Resources<</Font<</F<</Type/Font${font}>>/H<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>/XObject<</I 3 0 R/W 4 0 R>>>>`;
  const stream = (number, entries, content) =>
    `${number} 0 obj<<${entries}/Length ${content.length}>>stream\n${content}\nendstream endobj`;
  const annotated = annotations.map((_, i) => `${5 + 2 * pages.length + i} 0 R`).join(' ');
  const lines = [
    '%PDF-1.4',
    `1 0 obj<</Type/Catalog/Pages 2 0 R${annotated && `/AcroForm<</Fields[${annotated}]>>`}>>endobj`,
    `2 0 obj<</Type/Pages/Kids[${pages.map((_, i) => `${5 + 2 * i} 0 R`).join(' ')}]/Count ${pages.length}>>endobj`,
    stream(
      3,
      '/Subtype/Image/Width 600/Height 100/ColorSpace/DeviceGray/BitsPerComponent 8/Filter/DCTDecode',
      jpeg.toString('latin1'),
    ),
    stream(4, '/Subtype/Form/BBox[0 0 600 100]/Resources<</XObject<</I 3 0 R>>>>', '600 0 0 100 0 0 cm/I Do'),
    ...pages.flatMap((content, i) => [
      `${5 + 2 * i} 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 100]/Rotate ${rotate}${resources}/Annots[${i ? '' : annotated}]/Contents ${6 + 2 * i} 0 R>>endobj`,
      stream(6 + 2 * i, '', content),
    ]),
    ...annotations.map((entries, i) => `${5 + 2 * pages.length + i} 0 obj<</Type/Annot${entries}>>endobj`),
    `trailer<</Root 1 0 R${trailer}>>`,
  ];
  return Buffer.from(lines.join('\n'), 'latin1');
}

export const pdf = (text, trailer = '') => pdfOf([typed(text)], { trailer });

/** One page that is only a picture. */
export const scan = (jpeg, rotate = 0) => pdfOf(['240 0 0 40 20 30 cm/I Do'], { jpeg, rotate });

/** An OFD with a page for each list of text objects, each `[text, x, y]` in millimetres. */
export function ofd(pages, more = {}) {
  const object = ([text, x, y]) =>
    `<ofd:TextObject Boundary="${x} ${y} 99 5" Size="4"><ofd:TextCode X="0" Y="4" DeltaX="g ${text.length - 1} 4">${text}</ofd:TextCode></ofd:TextObject>`;
  return zip({
    'OFD.xml': '<ofd:OFD><ofd:DocBody><ofd:DocRoot>/Doc_0/Document.xml</ofd:DocRoot></ofd:DocBody></ofd:OFD>',
    'Doc_0/Document.xml': `<ofd:TemplatePage BaseLoc="Tpl.xml"/>${pages.map((_, i) => `<ofd:Page BaseLoc="Pages/${9 - i}.xml"/>`).join('')}`,
    ...Object.fromEntries(
      pages.map((objects, i) => [`Doc_0/Pages/${9 - i}.xml`, objects.map(object).join('')]),
    ),
    ...more,
  });
}

/** A MIME part or message from its header lines and its body, or from the parts that it is made of. */
export function mime(headers, body) {
  const bytes = (...pieces) => Buffer.concat(pieces.flat(2).map((piece) => Buffer.from(piece)));
  if (!Array.isArray(body)) return bytes(headers, '\r\n\r\n', body);
  const boundary = `b${bytes(body).length}`;
  const parts = body.map((part) => [`--${boundary}\r\n`, part, '\r\n']);
  return bytes(headers, `; boundary=${boundary}\r\n\r\n`, parts, `--${boundary}--`);
}

export const attachment = (name, bytes) =>
  mime(
    Buffer.concat([
      Buffer.from('Content-Transfer-Encoding: base64\r\nContent-Disposition: attachment; filename="'),
      Buffer.from(name),
      Buffer.from('"'),
    ]),
    Buffer.from(bytes).toString('base64'),
  );

/** A message of a subject, a plain body and these attachments. */
export const mail = (subject, body, ...attachments) =>
  mime(`Subject: ${subject}\r\nContent-Type: multipart/mixed`, [
    mime('Content-Type: text/plain', body),
    ...attachments,
  ]);

/** The streams of an Outlook message, from its properties by their tags. Strings are stored as UTF-16. */
export const msgStreams = (properties, folder = '') =>
  Object.fromEntries(
    Object.entries(properties).map(([tag, value]) => [
      `${folder}__substg1.0_${tag}`,
      typeof value === 'string' ? Buffer.from(value, 'utf16le') : value,
    ]),
  );

/** Text in a code page, such as 936 for GBK or 950 for Big5. */
export const encoded = (text, codePage = 936) => Buffer.from(codePages.utils.encode(codePage, text));
