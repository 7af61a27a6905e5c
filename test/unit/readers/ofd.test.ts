import { readFileSync } from 'node:fs';
import { Transformer } from '@napi-rs/image';
import { describe, expect, it } from 'vitest';
import { guilei } from '../../support/cli';
import { fileOf } from '../../support/files';
import { doc, ofd } from '../../support/formats';
import { linesOf } from '../../support/reading';

const jpeg = readFileSync('test/fixtures/scan.jpg');
const WRITTEN = '年度档案工作通知';
const LONG = '各部门应在三月底以前完成上一年度文书档案的整理和移交逾期未交的部门将予以通报并责令限期改正';

const text = (words, y = 20, more = '') =>
  `<TextObject Boundary="20 ${y} 99 5" Size="4" Font="1">${more}<TextCode X="0" Y="4">${words}</TextCode></TextObject>`;
const composite = (id, y = 0) => `<CompositeObject Boundary="0 ${y} 210 297" ResourceID="${id}"/>`;
const unit = (id, content) =>
  `<CompositeGraphicUnit ID="${id}"><Content>${content}</Content></CompositeGraphicUnit>`;
const file = (page, resources = '', more = {}) =>
  ofd([], {
    'Doc_0/Document.xml':
      '<PhysicalBox>0 0 625 250</PhysicalBox><DocumentRes>Res.xml</DocumentRes><Page BaseLoc="Page.xml"/><Attachments>Att/List.xml</Attachments>',
    'Doc_0/Res.xml': `<Res BaseLoc="Res">${resources}</Res>`,
    'Doc_0/Page.xml': `<Page><Content><Layer>${page}</Layer></Content></Page>`,
    ...more,
  });

describe('composite objects', () => {
  it('are read where they are shown, and only if they are', async () => {
    const units = unit(1, text('正文') + composite(2, 10)) + unit(2, text('落款')) + unit(3, text('未用'));
    const page = text('标题') + composite(1, 10) + text('抄送', 50);
    expect(await linesOf(file(page, units))).toEqual(['标题', '正文', '落款', '抄送']);
  });

  it('cannot go on without end', async () => {
    expect(await linesOf(file(composite(1), unit(1, text('正文') + composite(1))))).toEqual(['正文']);
    const doubling = Array.from({ length: 40 }, (_, i) => unit(i, composite(i + 1).repeat(2))).join('');
    expect(await linesOf(file(composite(0), doubling))).toBe('too-large');
  });
});

it('reads attachments after the page, and takes none for a scan of it', async () => {
  const attached = (name, part, more = '') =>
    `<Attachment Name="${name}" ${more}><FileLoc>${part}</FileLoc></Attachment>`;
  const parts = {
    'Doc_0/Att/List.xml':
      attached('照片', '/Doc_0/Res/a.jpg') +
      attached('合同.doc', 'b.doc') +
      attached('数据', 'c.xml') +
      attached('隐藏', 'b.doc', 'Visible="false"'),
    'Doc_0/Res/a.jpg': Buffer.concat([jpeg, Buffer.alloc(30_000)]),
    'Doc_0/Att/b.doc': doc('仓库租赁合同\r'),
    'Doc_0/Att/c.xml': '<?xml version="1.0"?><a>050001</a>',
  };
  expect(await linesOf(file(text('请查收'), '', parts))).toEqual([
    '请查收',
    '📎 照片.jpg\t📷',
    '📎 合同.doc',
    '仓库租赁合同',
  ]);
});

/** The dark runs of pixels in the picture of writing, each as its left, right and top. */
const strokes = (() => {
  const { width, height } = new Transformer(jpeg).metadataSync();
  const pixels = new Transformer(jpeg).rawPixelsSync();
  const step = pixels.length / (width * height);
  return Array.from({ length: height }, (_, y) => {
    const row = Array.from({ length: width }, (_, x) => (pixels[step * (y * width + x)] < 128 ? '#' : ' '));
    return Array.from(row.join('').matchAll(/#+/g), (run) => [run.index, run.index + run[0].length, y]);
  }).flat();
})();

describe('letters drawn as outlines', () => {
  const path = (data, size = 200) =>
    `<PathObject Boundary="0 0 ${size} ${size}" CTM="0.25 0 0 0.25 0 0" Fill="true"><AbbreviatedData>${data}</AbbreviatedData></PathObject>`;
  const contour = ([left, right, y], segments = 12) =>
    `M ${left} ${y} ${`L ${right} ${y} `.repeat(segments - 2)}L ${right} ${y + 1} L ${left} ${y + 1} C `;
  const writing = path(strokes.map((stroke) => contour(stroke)).join(''));

  it('are a scan, and are read without the ground behind them', async () => {
    const bytes = file(path('M 0 0 L 999 0 L 999 999 L 0 999 C') + writing + text('第1页'));
    expect(await linesOf(bytes)).toBe('needs-ocr');
    expect(await linesOf(bytes, { ocr: true })).toEqual(['第1页', WRITTEN]);
  });

  it.each([
    [
      'a logo',
      '同意',
      path(
        strokes
          .slice(0, 20)
          .map((stroke) => contour(stroke))
          .join(''),
      ),
    ],
    ['rules and a QR code', '同意', strokes.map((stroke) => path(contour(stroke, 4), 1)).join('')],
    ['a heading over a body', LONG, writing],
  ])('make no scan of %s', async (_, words, paths) =>
    expect(await linesOf(file(text(words) + paths))).toEqual([words]),
  );
});

describe('private-use characters', () => {
  const shorts = (...numbers) => Buffer.from(Int16Array.from(numbers.flat(2)).buffer).swap16();
  /** A TrueType font of one glyph, which is the whole line of writing. Like many embedded fonts, it has no map of characters. */
  function font() {
    const points = strokes.flatMap(([left, right, y]) => [
      [left, -y],
      [right, -y],
      [right, -y - 1],
      [left, -y - 1],
    ]);
    const steps = (axis) => points.map((point, i) => point[axis] - (points[i - 1]?.[axis] ?? 0));
    const glyf = Buffer.concat([
      shorts(
        strokes.length,
        0,
        -100,
        600,
        0,
        strokes.map((_, i) => 4 * i + 3),
        0,
      ),
      Buffer.alloc(points.length, 1),
      shorts(steps(0), steps(1)),
    ]);
    const tables = Object.entries({
      head: shorts(Array(9).fill(0), 16, Array(17).fill(0)),
      maxp: shorts(1, 0, 2, Array(13).fill(0)),
      hhea: shorts(Array(17).fill(0), 2),
      hmtx: shorts(0, 0, 0, 0),
      loca: shorts(0, 0, glyf.length / 2),
      glyf,
    });
    let offset = 12 + 16 * tables.length;
    const entries = tables.flatMap(([tag, { length }]) => [
      Buffer.from(tag),
      shorts(0, 0, 0, (offset += length) - length, 0, length),
    ]);
    return Buffer.concat([
      shorts(1, 0, tables.length, 0, 0, 0),
      ...entries,
      ...tables.map(([, table]) => table),
    ]);
  }
  const PRIVATE = '\ue001\ue002\ue003\ue004\ue005\ue006';
  const embedded = (page) =>
    file(page, '<Font ID="1"><FontFile>a.ttf</FontFile></Font>', { 'Doc_0/Res/a.ttf': font() });

  it('are read as their font draws them', async () => {
    const bytes = embedded(
      text(PRIVATE, 10, '<CGTransform CodePosition="0"><Glyphs>1 0 0 0 0 0</Glyphs></CGTransform>'),
    );
    expect(await linesOf(bytes)).toBe('needs-ocr');
    // Through the command, since a font library that loses its data files in the bundle still works here.
    const { stdout } = await guilei('text', fileOf('a.ofd', bytes), '--ocr');
    expect(stdout.trim()).toBe(WRITTEN);
  });

  it('are illegible without it', async () => expect(await linesOf(file(text(PRIVATE)))).toBe('illegible'));

  it('are only a gap where they are a bullet, or in a name', async () => {
    const page = [10, 20, 30, 40].map((y) => text('\uf06c是', y)).join('') + text('王\ue863同志', 50);
    expect(await linesOf(embedded(page))).toEqual(['□是', '□是', '□是', '□是', '王□同志']);
  });
});
