import { symlinkSync, truncateSync } from 'node:fs';
import { join, relative } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readSimpleDocument } from '../../../electron/readers/document';
import { listFolder } from '../../../electron/readers/folder';
import { MAX_TEXT_BYTES } from '../../../electron/readers/limits';
import { fileOf, folderOf } from '../../support/files';

const TITLE = '关于做好年度档案归档工作的通知';
const GBK = Buffer.from('b9d8d3dad7f6bac3c4eab6c8b5b5b0b8b9e9b5b5b9a4d7f7b5c4cda8d6aa', 'hex');
const read = (content, name = 'a.txt') => readSimpleDocument(fileOf(name, content));

describe('plain text', () => {
  it.each([
    ['UTF-8', TITLE, TITLE],
    ['UTF-8 with a mark', `\ufeff${TITLE}`, TITLE],
    ['UTF-16LE', Buffer.from(`\ufeff${TITLE}`, 'utf16le'), TITLE],
    ['UTF-16BE', Buffer.from(`\ufeff${TITLE}`, 'utf16le').swap16(), TITLE],
    ['GBK', GBK, TITLE],
    ['GBK with NULs', Buffer.concat([GBK, Buffer.alloc(4)]), TITLE],
    ['ASCII padded with NULs', `15 plain words${'\0'.repeat(999)}`, '15 plain words'],
    ['GBK after much ASCII', Buffer.concat([Buffer.alloc(300_001, 'x'), GBK]), 'x'.repeat(300_001) + TITLE],
    [
      'Big5',
      Buffer.from('c3f6a9f3b0b5a66ea67eabd7c0c9aed7c26bc0c9a475a740aabab371aabe', 'hex'),
      '關於做好年度檔案歸檔工作的通知',
    ],
    [
      'Windows-1252',
      Buffer.from('She said \x93caf\xe9\x94 and it\x92s fine', 'latin1'),
      'She said “café” and it’s fine',
    ],
    ['any line ending', 'a\r\nb\rc\n', 'a\nb\nc'],
  ])('reads %s', (_, bytes, text) => expect(read(bytes)).toEqual({ text }));
});

describe('HTML', () => {
  const page =
    '<html><head><title>通知</title><style>p{}</style></head><body><script>x()</script><nav>首页</nav><ul class="top menu"><li><ul></ul>菜单</ul><p>档<b>案</b>&nbsp;&amp;\n卷</p><td>a</td><td>b';

  it.each(['a.HTML', 'saved-as.doc'])('gives the title and visible text of %s', (name) => {
    expect(read(page, name)).toEqual({ text: '通知\n档案 & 卷\na\nb' });
  });

  it('reads past a comment that is never closed', () => {
    expect(read('<!-- a > b --><p>one<!-- note><p>two')).toEqual({ text: 'one\ntwo' });
  });

  it('goes by the bytes, not by a wrong charset', () => {
    expect(read(Buffer.concat([Buffer.from('<meta charset="utf-8">'), GBK]), 'a.htm')).toEqual({
      text: TITLE,
    });
  });
});

describe('unreadable files', () => {
  it.each([
    ['empty', ' \r\n\ufeff'],
    ['empty', '<html><script>x()</script></html>'],
    ['unsupported', Buffer.from(Array.from({ length: 2000 }, (_, i) => (i * i * 31 + i) % 256))],
  ])('names the reason %s', (reason, bytes) => expect(read(bytes)).toEqual({ reason }));

  it('refuses a file over the limit, and one that cannot be opened', () => {
    const path = fileOf('big.txt', 'words '.repeat(9999));
    truncateSync(path, MAX_TEXT_BYTES + 1);
    expect([readSimpleDocument(path), readSimpleDocument(`${path}.gone`)]).toEqual([
      { reason: 'too-large' },
      { reason: 'no-access' },
    ]);
  });

  it('answers any bytes with text or a reason', () => {
    fc.assert(
      fc.property(fc.uint8Array({ maxLength: 300 }), fc.constantFrom('a.txt', 'a.html'), (bytes, name) => {
        expect(Object.values(read(bytes, name))).toEqual([expect.stringMatching(/\S/)]);
      }),
      { seed: 1 },
    );
  });
});

it('labels files by their top folder, and passes over system files and link loops', () => {
  const root = folderOf({
    '合同/2023/a.txt': 'a',
    '合同/~$a.docx': '',
    '合同/Thumbs.db': '',
    '合同/同事.guilei': 'GUILEI',
    '办公.guileidb': '',
    '办公.guileidb.models/1.guilei': '',
    '.git/x': '',
    '空/': '',
    'loose.txt': 'b',
  });
  symlinkSync(root, join(root, '合同/loop'), 'junction');
  const { entries, labels, passedOver } = listFolder(root);
  expect(entries.map(({ path, label }) => [relative(root, path), label])).toEqual([
    ['loose.txt', undefined],
    [join('合同/2023/a.txt'), '合同'],
  ]);
  expect(labels).toEqual(['合同', '空']);
  expect(passedOver).toBe(6);
  expect(listFolder(root, { classLevel: 2 }).entries.map(({ label }) => label)).toEqual([undefined, '2023']);
});
