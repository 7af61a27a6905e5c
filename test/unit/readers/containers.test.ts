import { describe, expect, it } from 'vitest';
import {
  MAX_DEPTH,
  MAX_EXPANDED_BYTES,
  MAX_MEMBER_BYTES,
  MAX_MEMBERS,
} from '../../../electron/readers/limits';
import { mix } from '../../../electron/learn/math/random';
import { findMembers } from '../../../shared/members';
import { doc, encoded, pdf, zip } from '../../support/formats';
import { linesOf } from '../../support/reading';

/** Changes a field of each entry in a ZIP's central directory. */
function patched(parts, change) {
  const bytes = Buffer.from(zip(parts));
  [...bytes.toString('latin1').matchAll(/PK\cA\cB/g)].forEach(({ index }, i) =>
    change(bytes.subarray(index), i),
  );
  return bytes;
}
const [FLAGS_AT, SIZE_AT, NAME_AT] = [8, 24, 46];

it('reads the members of a ZIP under their names, and names those that it cannot read', async () => {
  const lines = await linesOf(
    zip({
      '材料/': '',
      '材料/合同.doc': doc('仓库租赁合同\r'),
      '__MACOSX/._合同.doc': 'resource fork',
      '../内.zip': zip({ '通知.pdf': pdf('档案通知') }),
      '坏.pdf': '%PDF-1.7 and no more',
    }),
  );
  expect(lines).toEqual([
    '📎 材料/合同.doc',
    '仓库租赁合同',
    '📎 内.zip',
    '📎 内.zip/通知.pdf',
    '档案通知',
    '📎 坏.pdf\t💥',
  ]);
  expect(findMembers(lines.join('\n')).map(({ name, reason }) => [name, reason])).toEqual([
    ['材料/合同.doc', undefined],
    ['内.zip', undefined],
    ['内.zip/通知.pdf', undefined],
    ['坏.pdf', 'damaged'],
  ]);
});

it.each([
  ['GBK', '会议通知.txt', encoded('会议通知.txt')],
  ['Big5', '關於做好年度檔案歸檔工作的通知.txt', encoded('關於做好年度檔案歸檔工作的通知.txt', 950)],
  ['UTF-8 that is not marked', '合同.txt', Buffer.from('合同.txt')],
])('reads a name in %s', async (_, name, bytes) => {
  const file = patched({ ['x'.repeat(bytes.length)]: '正文' }, (entry) => bytes.copy(entry, NAME_AT));
  expect(await linesOf(file)).toEqual([`📎 ${name}`, '正文']);
});

it.each([
  ['encrypted', patched({ 'a.txt': 'x'.repeat(99) }, (entry) => entry.writeUInt16LE(1, FLAGS_AT))],
  ['needs-ocr', zip({ 'a.mp4': 'ID3\x03', 'b.png': Buffer.from('\x89PNG', 'latin1') })],
  ['empty', zip({ 'folder/': '' })],
])('calls a ZIP %s when nothing in it can be read', async (reason, bytes) => {
  expect(await linesOf(bytes)).toBe(reason);
});

describe('limits', () => {
  const many = (count, content) =>
    Object.fromEntries(Array.from({ length: count }, (_, i) => [`${i}.txt`, content]));
  // A part must be long, even when compressed, for a large declared size to be possible.
  const noise = Buffer.from(Uint32Array.from({ length: 70_000 }, (_, i) => mix(i)).buffer);
  const nested = (depth) => (depth ? zip({ a: nested(depth - 1) }) : '正文');

  it('reads to a depth and no further', async () => {
    expect((await linesOf(nested(MAX_DEPTH))).at(-1)).toBe('正文');
    expect(await linesOf(nested(MAX_DEPTH + 1))).toBe('too-large');
  });

  it('counts the members at all depths together', async () => {
    expect(await linesOf(zip(many(MAX_MEMBERS + 1, 'a')))).toBe('too-large');
    expect(await linesOf(zip({ 'a.txt': '正文', 'b.zip': zip(many(MAX_MEMBERS - 1, 'a')) }))).toEqual([
      '📎 a.txt',
      '正文',
      '📎 b.zip\t🐘',
    ]);
  });

  it('does not expand a member past its limit, or past its declared size', async () => {
    const sizes = [MAX_MEMBER_BYTES + 1, 10];
    const file = patched(
      { ...many(3, 'a'.repeat(99)), '0.txt': noise },
      (entry, i) => i < 2 && entry.writeUInt32LE(sizes[i], SIZE_AT),
    );
    expect(await linesOf(file)).toEqual(['📎 0.txt\t🐘', '📎 1.txt\t💥', '📎 2.txt', 'a'.repeat(99)]);
  });

  it('charges the documents in an archive to one budget', async () => {
    const half = patched(
      { 'content.xml': '<text:p>正文</text:p>', 'meta.xml': noise },
      (entry, i) => i && entry.writeUInt32LE(MAX_EXPANDED_BYTES / 2, SIZE_AT),
    );
    expect(await linesOf(zip({ 'a.odt': half, 'b.odt': half }))).toEqual([
      '📎 a.odt',
      '正文',
      '📎 b.odt\t🐘',
    ]);
  });
});
