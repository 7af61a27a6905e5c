import { expect, it } from 'vitest';
import { classLevel } from '../../../electron/cli/options';
import { listFolder, previewFolder } from '../../../electron/readers/folder';
import { listTable } from '../../../electron/readers/tables/table';
import { levelsOf, withShownClasses } from '../../../shared/classes/class-paths';
import { labelsOf } from '../../../shared/classes/label-sets';
import { folderOf } from '../../support/files';

const treeOf = (...paths) => folderOf(Object.fromEntries(paths.map((path) => [path, 'x'])));
const DRIVE = ['a', '乙/2023年/03/b', '甲/丙/2024/丁/c', '甲/丙/d', '甲/戊/e'];

it.each([
  [{}, [undefined, '乙', '甲', '甲', '甲']],
  [{ classLevel: 2 }, [undefined, '2023年', '丙', '丙', '戊']],
  [{ classLevel: [1, 2] }, [undefined, '乙', '甲/丙', '甲/丙', '甲/戊']],
  [{ classLevel: [2, 4] }, [undefined, undefined, '丙/丁', '丙', '戊']],
  [{ classLevel: 'all' }, [undefined, '乙', '甲/丙/丁', '甲/丙', '甲/戊']],
  [{ classLevel: 'all', stopAt: [['甲', '丙']] }, [undefined, '乙', '甲/丙', '甲/丙', '甲/戊']],
])('reads folders under %j', (choice, expected) => {
  const { entries, labels } = withShownClasses(listFolder(treeOf(...DRIVE), choice));
  expect(entries.map(({ label }) => label)).toEqual(expected);
  expect(labels.sort()).toEqual([...new Set(expected.filter(Boolean))].sort());
});

it('names the folders that one level would merge, but not those under different years', () => {
  const root = treeOf('行政/通知/a', '人事/通知/b', '2023/合同/c', '2024/合同/d');
  expect(withShownClasses(listFolder(root, { classLevel: 2 }).merged)).toEqual([['人事/通知', '行政/通知']]);
  expect(listFolder(root, { classLevel: 'all' }).merged).toBeUndefined();
});

it('proposes one class for a branch with a folder for each document, or that the library has whole', () => {
  const root = treeOf('案卷/一号/a', '案卷/二号/a', '甲/乙/2023/a', '甲/乙/2024/a');
  const stops = (known) => previewFolder(root, known).branches.flatMap((b) => (b.stops ? b.levels : []));
  expect(stops([])).toEqual(['案卷']);
  expect(stops(['甲'])).toEqual(['案卷', '甲']);
  expect(previewFolder(root).branches.at(-1)).toMatchObject({ documents: 2, dates: ['2023', '2024'] });
});

it('makes a path of several columns, in which a slash stays part of its name', async () => {
  const rows = ['法务,合同/协议', '法务,', ',通知', '人事,通知', '人事,任免', '人事,通知;任免'];
  const csv = ['一级,二级,内容', ...rows.map((row, i) => `${row},第${i}篇的正文`)].join('\n');
  const choice = { needsLabel: true, labelColumn: '一级', subclassColumns: ['二级'] };
  const { entries, table } = await listTable(`${folderOf({ 'a.csv': csv })}/a.csv`, choice);
  expect(entries.map((entry) => labelsOf(entry).map(levelsOf))).toEqual([
    [['法务', '合同/协议']],
    [['法务']],
    [],
    [['人事', '通知']],
    [['人事', '任免']],
    [
      ['人事', '通知'],
      ['人事', '任免'],
    ],
  ]);
  expect(table).toMatchObject({ otherColumns: [], choice: { subclassColumns: ['二级'] } });
});

it('reads a class level as it is typed', () => {
  expect(['2', '1-2', '１－３', '2-2', 'ALL'].map(classLevel)).toEqual([2, [1, 2], [1, 3], 2, 'all']);
  for (const text of ['0', '2-1', '1-', '', 'x']) expect(() => classLevel(text)).toThrow(/a range/);
});
