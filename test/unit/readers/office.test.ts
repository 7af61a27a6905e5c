import { CFB } from '@e965/xlsx';
import { expect, it } from 'vitest';
import { unzipSync } from 'fflate';
import { compound, doc, encoded, mime, pptRecord, workbook, zip } from '../../support/formats';
import { linesOf } from '../../support/reading';

const paragraph = (text) => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`;
const PICTURE = Buffer.alloc(600, 'picture').toString('base64').replace(/.{76}/g, '$&\n');
const SMART_ART = '<dgm:pt><dgm:t><a:p><a:r><a:t>流程</a:t></a:r></a:p></dgm:t></dgm:pt>';
const series = (name) =>
  `<c:strCache><c:v>${name}</c:v></c:strCache><c:strCache><c:v>一月</c:v></c:strCache><c:numCache><c:v>8.2</c:v></c:numCache>`;

function biff(...records) {
  return Buffer.concat(
    records.flatMap(([type, hex, text = Buffer.alloc(0)]) => {
      const body = Buffer.concat([Buffer.from(hex, 'hex'), text]);
      return [Buffer.from(Uint16Array.of(type, body.length).buffer), body];
    }),
  );
}
const LABEL = '各部门应在三月底以前完成档案的整理';
/** The book's own records, which say where the sheet starts, and then a sheet with one label. */
function excel95(...more) {
  const book = (start) =>
    biff(
      [0x809, '0005050000000000'],
      ...more,
      [0xe0, '00'.repeat(16)],
      [0x85, `${start.toString(16)}00000000000153`],
      [0x0a, ''],
    );
  const sheet = biff(
    [0x809, '0005100000000000'],
    [0x200, '00000100000001000000'],
    [0x204, '0000000000002200', encoded(LABEL)],
    [0x0a, ''],
  );
  return compound({ Book: Buffer.concat([book(book(16).length), sheet]) });
}
function xlsWithTextBox(text) {
  const cells = workbook({ a: [['单元格']] }, 'biff8');
  const box = biff(
    [0x1b6, `${'00'.repeat(10)}0${text.length}00${'00'.repeat(6)}`],
    [0x3c, '01', Buffer.from(text, 'utf16le')],
    [0x3c, '00'.repeat(16)],
  );
  return compound({ Workbook: Buffer.concat([CFB.find(CFB.read(cells), 'Workbook').content, box]) });
}

const slideText = (text) => pptRecord(0x0fa8, Buffer.from(text));
const notes = (slideId, text) =>
  pptRecord(
    0x03f0,
    Buffer.concat([
      pptRecord(0x03f1, Buffer.from(Uint32Array.of(slideId, 0).buffer)),
      slideText(text),
      slideText('*'),
    ]),
    true,
  );

it.each([
  ['a DOC’s optional hyphen', doc('ware\x1fhouse is undefined\r'), ['warehouse is undefined']],
  ['a DOC’s punctuation', doc('“档案”——通知\r'), ['“档案”——通知']],
  ['a DOC’s endnotes', doc('正文\r', 0, { endnotes: '尾注\r' }), ['正文', '尾注']],
  [
    'the files merged into a DOCX',
    zip({
      'word/document.xml': `${paragraph('前')}<w:altChunk r:id="a"/>${paragraph('中')}<w:altChunk r:id="b"></w:altChunk>`,
      'word/_rels/document.xml.rels':
        '<Relationship Id="a" Target="/word/a.mht"/><Relationship Id="b" Target="b.docx"/>',
      'word/a.mht': mime('MIME-Version: 1.0\r\nContent-Type: text/html', '<p>网页正文</p>'),
      'word/b.docx': zip({ 'word/document.xml': paragraph('文档正文') }),
    }),
    ['前', '网页正文', '中', '文档正文'],
  ],
  [
    'Word XML',
    `<?xml version="1.0"?><w:wordDocument><w:p><w:t>档</w:t><w:t>案</w:t></w:p><w:binData>${PICTURE}</w:binData>`,
    ['档案'],
  ],
  ['other XML with a picture', `<?xml version="1.0"?><a><b>档案</b><seal>${PICTURE}</seal></a>`, ['档案']],
  [
    'an RTF’s text boxes and footnotes',
    String.raw`{\rtf1 ware{\*\footnote note}{\shp{\*\shpinst{\sp{\sn a}{\sv 1}}{\shptxt box}}{\shprslt{\*\do\dptxbxtext box}}}house}`,
    ['warehouse', 'note', 'box'],
  ],
  [
    'an RTF’s nested cells',
    String.raw`{\rtf1 a\nestcell b\nestcell{\*\nesttableprops\nestrow}{\nonesttables\par}c\cell}`,
    ['a b', 'c'],
  ],
  [
    'an RTF’s tracked changes',
    String.raw`{\rtf1 a{\deleted x\u23383?}b\deleted y\deleted0 c\deleted z\plain d}`,
    ['abcd'],
  ],
  [
    'an ODT’s header',
    zip({
      'content.xml': '<text:p>正文</text:p>',
      'styles.xml':
        '<style:header><text:p>页眉</text:p></style:header><draw:frame><text:p>提示</text:p></draw:frame>',
    }),
    ['正文', '页眉'],
  ],
  [
    'SmartArt',
    zip({ 'word/document.xml': paragraph('正文'), 'word/diagrams/data1.xml': SMART_ART }),
    ['正文', '流程'],
  ],
  [
    'a chart',
    zip({ 'ppt/slides/slide1.xml': '', 'ppt/charts/chart1.xml': series('收入') + series('支出') }),
    ['收入', '一月', '支出'],
  ],
  [
    'an XLSX’s text box',
    zip({
      ...unzipSync(workbook({ a: [['单元格']] })),
      'xl/drawings/drawing1.xml': '<a:p><a:t>文本框</a:t></a:p>',
    }),
    ['单元格', '文本框'],
  ],
  ['an XLS’s text box', xlsWithTextBox('文本框'), ['单元格', '文本框']],
  ['Excel 95 in GBK, with no code page', excel95(), [LABEL]],
  ['Excel 95 in GBK, with the wrong one', excel95([0x42, 'e404']), [LABEL]],
  [
    'a PPT’s notes, without their master',
    compound({
      'PowerPoint Document': Buffer.concat([notes(0, 'Click to edit'), notes(256, 'Speak slowly')]),
    }),
    ['Speak slowly'],
  ],
])('reads %s', async (_, bytes, lines) => expect(await linesOf(bytes)).toEqual(lines));
