import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readModel } from '../../../electron/store/files/model-file';
import { LISTED } from '../../support/class-list';
import { guilei } from '../../support/cli';
import { fileOf, filesIn, folderOf, sortedFiles } from '../../support/files';
import { workbook } from '../../support/formats';
import { flatFiles } from '../../support/groups';

const list = fileOf(
  'classes.txt',
  LISTED.map(({ name, description }) => `${name}：${description}`).join('\n'),
);
const newModel = () => join(folderOf(), 'm.guilei');

test('from a list and a folder with no labels, it sorts the folder and files nothing unchecked', async () => {
  const [pile, model, into] = [folderOf(flatFiles()), newModel(), folderOf()];
  const { stdout, stderr } = guilei('train', pile, '--classes', list, '--out', model, '--for-sharing');
  expect(stderr).toBe('');
  expect(stdout).toMatch(/from the list .* and \d+ unsorted documents[^]*Next: .*--spot-check/);
  expect((await readModel(model)).descriptions).toEqual(
    expect.arrayContaining(LISTED.map(({ description }) => description)),
  );
  expect(guilei('evaluate', model, folderOf(sortedFiles()), '--json').json.accuracy).toBeGreaterThan(0.85);
  expect(guilei('file', model, pile, '--into', into, '--apply').stderr).toContain('--spot-check');
  expect(filesIn(into)).toEqual({});
});

test('a list alone makes a model, which can be shared', () => {
  const model = newModel();
  expect(guilei('train', '--classes', list, '--out', model, '--for-sharing').stdout).toContain('--unsorted');
  const [result] = guilei('classify', model, fileOf('a.txt', '甲方与乙方签订本协议'), '--json').lines;
  expect(result).toMatchObject({ label: '合同协议', status: 'unsure' });
});

test('a code book on another sheet explains the codes in the table', async () => {
  const rows = [
    ['text', 'label'],
    ['the parcel came late', 2],
    ['far too dear', 1],
    ['nobody answered', ''],
  ];
  const codes = [
    ['Code', 'Category', 'Definition'],
    [1, 'Price', 'cost'],
    [2, 'Delivery', 'courier'],
    [3, 'Service', 'rude'],
  ];
  const [book, model] = [fileOf('survey.xlsx', workbook({ Answers: rows, Codes: codes })), newModel()];
  const { json } = guilei('train', book, '--classes', book, '--out', model, '--json');
  expect(json).toMatchObject({
    classes: ['1', '2', 'Service'],
    documents: 2,
    emptyClasses: [],
    smallClasses: [],
  });
  expect((await readModel(model)).descriptions).toEqual(['Price: cost', 'Delivery: courier', 'rude']);
});
