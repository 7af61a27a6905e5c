// What a command may replace, and what a full disk leaves.
import { spawnSync } from 'node:child_process';
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { utils, read, write } from '@e965/xlsx';
import { beforeAll, describe, expect, it } from 'vitest';
import { hasOwnForm } from '../../../electron/service/export/own-output';
import { builtFile } from '../../../electron/service/process/locations';
import { guilei } from '../../support/cli';
import { fileOf, filesIn, folderOf, sortedFiles, unsortedFiles } from '../../support/files';

const [source, inbox] = [folderOf(sortedFiles(0, 8)), folderOf(unsortedFiles())];
const model = join(folderOf(), 'office.guilei');
const ROWS = '甲方与乙方签订本合同并支付违约金\n关于召开年度会议的通知\n';
const table = fileOf('table.csv', `text\n${ROWS}`);
const compare = ['compare', source, '--methods', 'rocchio'];
const filing = () => ['file', model, inbox, '--into', folderOf(), '--apply'];

/** Each ends with the option that names the file. */
const COMMANDS = [
  ['list.csv', () => ['classify', model, inbox, '--out']],
  ['list.xlsx', () => ['classify', model, inbox, '--out']],
  ['table.csv', () => ['classify', model, table, '--language', 'zh', '--out']],
  ['bare.csv', () => ['classify', model, fileOf('bare.csv', ROWS), '--header-row', '0', '--out']],
  ['groups.csv', () => ['group', inbox, '--out']],
  ['tested.csv', () => ['evaluate', model, source, '--out']],
  ['report.html', () => ['evaluate', model, source, '--report']],
  ['compared.csv', () => [...compare, '--out']],
  ['compared.md', () => [...compare, '--language', 'zh', '--out']],
  ['compared.tex', () => [...compare, '--out']],
  ['predictions.csv', () => [...compare, '--predictions']],
  ['register.csv', () => [...filing(), '--register']],
  ['office.csv', () => [...filing(), '--register-language', 'zh', '--register']],
];

beforeAll(() => void expect(guilei('train', source, '--out', model).status).toBe(0));

it.each(COMMANDS)('%s replaces no file of a person’s, and is known again by its form', (name, command) => {
  const path = fileOf(name, 'mine');
  expect(guilei(...command(), path)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('--overwrite'),
  });
  expect(readFileSync(path, 'utf8')).toBe('mine');
  expect(guilei(...command(), path, '--overwrite').status).toBe(0);
  expect(hasOwnForm(readFileSync(path), name.split('.')[1])).toBe(true);
});

it('replaces an empty file and its own output, wherever it was written, until a person works in it', () => {
  const path = fileOf('results.csv', '');
  const run = (out) => guilei('classify', model, table, '--out', out);
  expect(
    [run(path), run(path), run(fileOf('copy.csv', readFileSync(path)))].map((ran) => ran.status),
  ).toEqual([0, 0, 0]);
  const edited = `${readFileSync(path, 'utf8')}我的备注\r\n`;
  const [, kept] = /kept as “(.+)”/.exec(run(fileOf('renamed.csv', edited)).stderr);
  expect(readFileSync(kept, 'utf8')).toBe(edited);
  appendFileSync(path, '我的备注\r\n');
  expect(run(path).stderr).toMatch(/changed since Guilei wrote it.*--overwrite/);
  expect(readFileSync(path, 'utf8')).toContain('我的备注');
});

it('knows no look-alike as its own, nor a workbook that another program has saved', () => {
  for (const [format, text] of [
    ['csv', '\ufeffpath,label\r\na.txt,合同\r\n'],
    ['csv', '\ufeffpath,row,status,label,confidence,reason,备注\r\n'],
    ['csv', '\ufefftext,guilei_final_label,guilei_decided_by,备注\r\n'],
    ['csv', '\ufeffMethod,Features,Accuracy\r\nmine,100,0.9\r\n'],
    ['md', 'Results\n\n| Method | Features |\n| --- | --- |\n'],
    ['tex', '\\documentclass{article}\n\\begin{document}\n\\end{document}\n'],
    ['html', '<!doctype html>\n<p class="verdict">Guilei</p>'],
    ['xlsx', 'PK'],
  ])
    expect([text, hasOwnForm(Buffer.from(text), format)]).toEqual([text, false]);
  const path = join(folderOf(), 'results.xlsx');
  guilei('classify', model, table, '--out', path);
  const book = read(readFileSync(path));
  utils.sheet_add_aoa(book.Sheets[book.SheetNames[0]], [['改过']]);
  const saved = write(book, { type: 'buffer', bookType: 'xlsx' });
  expect([readFileSync(path), saved].map((bytes) => hasOwnForm(bytes, 'xlsx'))).toEqual([true, false]);
});

it('with --overwrite a model replaces any file, but nothing replaces a document that it comes from', () => {
  const path = fileOf('notes.txt', 'mine');
  expect(guilei('train', source, '--out', path).stderr).toContain('--overwrite');
  expect(guilei('train', source, '--out', path, '--overwrite').status).toBe(0);
  for (const command of [
    ['classify', model, table, '--out', table],
    ['train', source, '--out', join(source, Object.keys(sortedFiles())[0])],
  ])
    expect(guilei(...command, '--overwrite').stderr).toContain('a document that it comes from');
});

describe.runIf(process.platform === 'linux')('on a full disk', () => {
  /** No file may pass 1 KB. */
  const limited = (args, redirect = '') =>
    spawnSync(
      'bash',
      ['-c', `ulimit -f 1; "$@" ${redirect}`, '-', process.execPath, builtFile('node/cli.js'), ...args],
      {
        encoding: 'utf8',
        input: '\n'.repeat(30),
      },
    );
  const FULL = { status: 1, stderr: expect.stringContaining('cannot be written (EFBIG)') };

  it.each([['model.guilei', () => ['train', source, '--out']], COMMANDS[1]])(
    '%s stays as it was',
    (name, command) => {
      const folder = folderOf({ [name]: 'old' });
      expect(limited([...command(), join(folder, name), '--overwrite'])).toMatchObject(FULL);
      expect(filesIn(folder)).toEqual({ [name]: 'old' });
    },
  );

  it('redirected output that is cut short is a failure', () => {
    expect(limited(['classify', model, inbox, '--json'], `> '${join(folderOf(), 'out')}'`)).toMatchObject(
      FULL,
    );
  });

  it('a spot check keeps the answers that fitted', () => {
    const path = join(folderOf(), 'answers.jsonl');
    expect(limited(['classify', model, inbox, '--spot-check', path])).toMatchObject(FULL);
    expect(guilei('classify', model, inbox, '--spot-check', path).stderr).toMatch(/of [1-9]\d* were right/);
  });
});
