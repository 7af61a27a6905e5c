// Tables whose class has a column for each level.
import { read, utils } from '@e965/xlsx';
import { expect, it } from 'vitest';
import { previewTable } from '../../../electron/readers/tables/preview';
import { listTable } from '../../../electron/readers/tables/table';
import { exportTable } from '../../../electron/service/export/table';
import { classPath, shownClass } from '../../../shared/classes/class-paths';
import { fileOf } from '../../support/files';

const PATHS = ['环境,噪音', '环境,垃圾', '交通,停车', '交通,公交'];
const times = (count, cells) => Array(count).fill(cells).flat();
const tableOf = (header, cells) =>
  fileOf('t.csv', [`内容,${header}`, ...cells.map((some, i) => `第${i}位居民反映的问题,${some}`)].join('\n'));
const labelsIn = async (path, choice = {}) =>
  (await listTable(path, { needsLabel: true, ...choice })).labels.map(shownClass);
const shown = (paths) => paths.map((path) => path.replaceAll(',', '/'));

it.each([
  ['in order', '大类,小类', [...times(3, PATHS), ','], PATHS],
  ['the lower first', '小类,大类', times(3, PATHS).map((path) => path.split(',').reverse().join()), PATHS],
  [
    'with a catch-all in each',
    '大类,小类',
    times(3, [...PATHS, '环境,其他', '交通,其他']),
    [...PATHS, '环境,其他', '交通,其他'],
  ],
  ['with a slip', '大类,小类', [...times(8, PATHS), '交通,噪音'], [...PATHS, '交通,噪音']],
  [
    'of three',
    '一级分类,二级分类,三级分类',
    times(3, [...PATHS.map((path) => `${path},${path[3]}`), '交通,公交,站']),
    [...PATHS.map((path) => `${path},${path[3]}`), '交通,公交,站'],
  ],
])('reads nested columns as levels: %s', async (_, header, cells, paths) => {
  expect(await labelsIn(tableOf(header, cells))).toEqual(shown(paths));
});

it.each([
  ['cross', '问题类型,客户类型', times(3, ['个人,噪音', '单位,噪音', '个人,停车', '单位,停车', '个人,垃圾'])],
  ['say the same', '类型,Issue type', times(4, ['噪音,noise', '停车,parking'])],
  ['give each parent once', '大类,小类', [...PATHS, ...times(2, [',噪音', ',垃圾', ',停车', ',公交'])]],
  ['are too short to tell', '大类,小类', [...PATHS, PATHS[0]]],
  ['are not headed as classes', '甲,乙', times(3, PATHS)],
])('still asks about columns that %s', async (_, header, cells) => {
  await expect(labelsIn(tableOf(header, cells))).rejects.toMatchObject({
    failure: { code: 'ambiguous-column' },
  });
});

it('shows the levels in the preview, and reads a column alone that is named', async () => {
  const path = tableOf('大类,小类', times(3, PATHS));
  expect(await previewTable(path, { needsLabel: true })).toMatchObject({
    label: 1,
    subclasses: [2],
    classCount: 4,
  });
  expect(await labelsIn(path, { labelColumn: '大类' })).toEqual(['环境', '交通']);
});

const NOISE = classPath(['环境', '噪音']);
const unsure = (row, label) => ({ row, status: 'unsure', label, confidence: 0.5, reason: 'low-confidence' });
const sheetsOf = (bytes) =>
  Object.fromEntries(
    Object.entries(read(bytes).Sheets).map(([name, sheet]) => [name, utils.sheet_to_json(sheet)]),
  );

it('exports each level under the table’s own name for it, and explains every added column and value', async () => {
  const path = tableOf('大类,小类', [...times(3, PATHS), ',']);
  const options = { language: 'zh', classes: PATHS.map((path) => classPath(path.split(','))) };
  const bytes = await exportTable(path, {}, [unsure(4, NOISE), unsure(14, NOISE)], 'xlsx', options);
  const { Guilei: rows, guilei_说明: legend } = sheetsOf(bytes);
  expect(rows[2]).toMatchObject({ guilei_大类: '交通', guilei_小类: '停车', guilei_由谁决定: '原有标注' });
  expect(rows[12]).toMatchObject({
    ...{ guilei_final_label: '环境/噪音', guilei_decided_by: 'model-unsure' },
    ...{ guilei_大类: '环境', guilei_小类: '噪音', guilei_由谁决定: '模型没把握' },
  });
  const added = Object.keys(rows[12]).filter((header) => header.startsWith('guilei_'));
  expect(legend.map((row) => row.列或工作表 ?? row.取值)).toEqual(
    expect.arrayContaining([...added, 'guilei_summary', 'unsure', 'low-confidence', 'model-unsure']),
  );

  // Exported again, in whatever language, no column keeps an old answer.
  const again = await exportTable(
    fileOf('t.xlsx', bytes),
    {},
    [{ ...unsure(14, classPath(['交通', '公交'])), status: 'sure' }],
    'xlsx',
  );
  expect(sheetsOf(again).Guilei[12]).toMatchObject({
    guilei_大类: '交通',
    guilei_小类: '公交',
    guilei_由谁决定: '模型有把握',
  });
});

it('numbers the levels of a table that has no columns for them', async () => {
  const bytes = await exportTable(fileOf('t.csv', '内容\n一条'), {}, [unsure(2, NOISE)], 'xlsx');
  expect(sheetsOf(bytes).Guilei).toMatchObject([{ guilei_level_1: '环境', guilei_level_2: '噪音' }]);
});

it('keeps a row’s own label for a model that learned one level only', async () => {
  const path = tableOf('大类,小类', times(3, PATHS));
  const [row] = sheetsOf(
    await exportTable(path, {}, [unsure(2, '停车')], 'xlsx', { classes: ['噪音', '停车'] }),
  ).Guilei;
  expect(row).toMatchObject({ guilei_final_label: '噪音', guilei_decided_by: 'source' });
  expect(row).not.toHaveProperty('guilei_大类');
});
