import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { read, utils } from '@e965/xlsx';
import { beforeAll, describe, expect, it } from 'vitest';
import { guilei } from '../../support/cli';
import { CLASSES, CONTRACT, fileOf, folderOf, nameless, sortedFiles } from '../../support/files';

const scratch = (name) => join(folderOf(), name);
const model = scratch('m.guilei');
const source = folderOf({
  ...sortedFiles(0, 18),
  '合同协议/broken.txt': '',
  '空的/': '',
  'loose.txt': '散页',
});
let training;
beforeAll(() => (training = guilei('train', source, '--out', model, '--json')));

describe('train', () => {
  it('reports what it learned and what it left out', () => {
    expect(training.json).toMatchObject({
      documents: 108,
      classes: CLASSES,
      unreadable: [{ path: join(source, '合同协议/broken.txt'), reason: 'empty' }],
    });
    expect(training.stderr).toMatch(
      /broken\.txt was left out[^]*1 document with no class[^]*Left out “空的”/,
    );
  });

  it('makes the same model from a table as from folders', () => {
    const rows = Object.entries(sortedFiles(0, 18)).map(([path, text]) => `"${text}",${path.split('/')[0]}`);
    const out = scratch('t.guilei');
    guilei(
      'train',
      fileOf('t.csv', ['p,q', ...rows].join('\r\n')),
      '--out',
      out,
      '--text-column',
      'p',
      '--label-column',
      'q',
    );
    const fromFolders = scratch('folders.guilei');
    guilei('train', folderOf(nameless(sortedFiles(0, 18))), '--out', fromFolders);
    expect(readFileSync(out).equals(readFileSync(fromFolders))).toBe(true);
  });

  it('learns classes of one document, says so, and prints no NaN', () => {
    const tiny = folderOf({ 'a/1.txt': '甲方乙方', 'b/2.txt': '会议纪要' });
    const out = scratch('tiny.guilei');
    const runs = [
      guilei('train', tiny, '--out', out),
      guilei('evaluate', out, tiny),
      guilei('classify', out, tiny),
    ];
    expect(runs.map(({ status }) => status)).toEqual([0, 0, 0]);
    expect(runs[0].stderr).toMatch(/Too small to judge, though learned: “a”, “b”/);
    expect(runs[2].stdout).toMatch(/0 sure, 2 unsure/);
    expect(runs.map(({ stdout }) => stdout).join()).not.toMatch(/NaN|undefined|null/);
  });
});

describe('evaluate', () => {
  const test = folderOf({ ...sortedFiles(18), '新类/a.txt': CONTRACT, '新类/empty.txt': '' });

  it('counts every readable document, also of a class that the model lacks', () => {
    const out = scratch('e.csv');
    const { json, stderr } = guilei('evaluate', model, test, '--json', '--out', out);
    expect(json).toMatchObject({ documents: 37, confusion: { labels: [...CLASSES, '新类'] } });
    expect(json.confusion.rows[6][CLASSES.indexOf('合同协议')]).toBe(1);
    expect(json.perClass[6]).toEqual({ label: '新类', precision: 0, recall: 0, f1: 0, support: 1 });
    expect(json.accuracy).toBe(json.confusion.rows.reduce((sum, row, k) => sum + row[k], 0) / 37);
    expect(stderr).toMatch(/never learned “新类”/);
    expect(readFileSync(out, 'utf8')).toMatch(/a\.txt,,\w+,新类,合同协议,/);
  });

  it('aligns its table, counting Han characters as two columns', () => {
    const lines = guilei('evaluate', model, test).stdout.split('\n').slice(0, 8);
    expect(new Set(lines.map((line) => line.replace(/\p{sc=Han}/gu, '..').length)).size).toBe(1);
  });
});

describe('classify', () => {
  it('gives a line to each file and row, in order, past unreadable ones', () => {
    const folder = folderOf({ 'a.pdf': '%PDF-', 'b.txt': CONTRACT });
    const table = fileOf('t.CSV', 'id,内容\n1,\n2,打印机故障，重装驱动后恢复\n');
    expect(guilei('classify', model, folder, table, '--json').lines).toMatchObject([
      {
        path: join(folder, 'a.pdf'),
        status: 'unreadable',
        label: null,
        confidence: null,
        reason: 'damaged',
      },
      { path: join(folder, 'b.txt'), status: 'sure', label: '合同协议', confidence: expect.closeTo(0.95, 1) },
      { path: table, row: 2, status: 'unreadable', label: null, confidence: null, reason: 'empty' },
      { path: table, row: 3, status: expect.any(String), label: '技术支持', confidence: expect.any(Number) },
    ]);
  });

  it('goes on past a broken table or an empty folder among its paths', () => {
    const paths = [fileOf('t.xlsx', 'PK\x03\x04'), folderOf(), fileOf('a.txt', CONTRACT)];
    expect(guilei('classify', model, ...paths, '--json').lines).toMatchObject([
      { reason: 'damaged' },
      { label: '合同协议' },
    ]);
  });

  it('promises no precision that its held-out documents cannot support, and writes Excel', () => {
    const [file, out] = [fileOf('a.txt', CONTRACT), scratch('r.xlsx')];
    guilei('classify', model, file, '--precision', '99.9%', '--out', out);
    const [sheet] = Object.values(read(readFileSync(out)).Sheets);
    expect(utils.sheet_to_json(sheet)).toMatchObject([{ path: file, status: 'unsure', label: '合同协议' }]);
  });
});

it('text prints the text, or the reason with status 1', () => {
  expect(guilei('text', fileOf('a.html', '<p>你好'), '--json')).toMatchObject({
    status: 0,
    json: { text: '你好' },
  });
  expect(guilei('text', fileOf('a.txt', ''), '--json')).toMatchObject({
    status: 1,
    json: { reason: 'empty' },
  });
});

describe('a failure is one sentence', () => {
  const changed = (change) => fileOf('x.guilei', change(readFileSync(model)));
  const table = fileOf('t.csv', 'label,text\na,b\n');
  it.each([
    ['a missing folder', () => ['train', scratch('gone'), '--out', scratch('m')], /does not exist/],
    [
      'no class folders',
      () => ['train', folderOf({ 'a.txt': 'x' }), '--out', scratch('m')],
      /no documents in subfolders/,
    ],
    [
      'a single class',
      () => ['train', folderOf({ 'a/1.txt': 'x', 'b/': '' }), '--out', scratch('m')],
      /at least two classes/,
    ],
    [
      'no words',
      () => ['train', folderOf({ 'a/1.txt': '!', 'b/2.txt': '?' }), '--out', scratch('m')],
      /no words/,
    ],
    ['a missing output folder', () => ['train', source, '--out', scratch('no/m')], /cannot be written/],
    ['a model over a document', () => ['train', source, '--out', table], /would replace/],
    ['results over their table', () => ['classify', model, table, '--out', table], /would replace/],
    ['a missing model', () => ['classify', scratch('m'), source], /does not exist/],
    ['swapped arguments', () => ['classify', source, model], /is not a Guilei model/],
    [
      'a truncated model',
      () => ['classify', changed((bytes) => bytes.subarray(0, 5000)), source],
      /truncated/,
    ],
    [
      'a newer model',
      () => ['evaluate', changed((bytes) => bytes.fill(9, 8, 9)), source],
      /newer Guilei \(format 9\)/,
    ],
    ['a bad precision', () => ['classify', model, source, '--precision', '95'], /such as 0\.95/],
    ['a file that is no library', () => ['open', model, '--browser'], /is not a Guilei library/],
  ])('for %s', (_, args, message) => {
    const { status, stdout, stderr } = guilei(...args());
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr.trim().split('\n')).toEqual([expect.stringMatching(message)]);
  });
});
