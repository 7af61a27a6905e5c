import fs from 'node:fs';
import { join, relative } from 'node:path';
import { expect, it } from 'vitest';
import { extract } from '../../../electron/readers/extract';
import { listFolder } from '../../../electron/readers/folder';
import { isInboxName } from '../../../electron/readers/folder-roles';
import { hashOfFile, stampOf } from '../../../electron/readers/stamp';
import { withShownClasses } from '../../../shared/classes/class-paths';
import { dateFolder } from '../../../shared/classes/date-folders';
import { folderOf } from '../../support/files';

const treeOf = (...paths) => folderOf(Object.fromEntries(paths.map((path) => [path, 'x'])));
const listed = (root, choice) =>
  listFolder(root, choice).entries.map(({ path }) => relative(root, path).replaceAll('\\', '/'));
const classesOf = (...folders) =>
  withShownClasses(
    listFolder(treeOf(...folders.map((path) => `${path}/a`)), { classLevel: 'all' }).labels,
  ).sort();

it('knows an inbox by its name, and leaves classes alone', () => {
  const inboxes = [
    '收件箱',
    '00_待归档',
    '【待整理】',
    '未分类文件',
    '待歸檔',
    '收件箱（新）',
    '_Inbox',
    'To File',
  ];
  const classes = [
    '收文',
    '已归档',
    '归档制度',
    '待办事项',
    '待处理',
    '收件人名单',
    '其他',
    'Incoming',
    'Inbox rules',
  ];
  expect([...inboxes, ...classes].filter(isInboxName)).toEqual(inboxes);
});

it.each([
  ['2022年及以前', [0, 2022]],
  ['2022年以前', [0, 2021]],
  ['2022年（含以前）', [0, 2022]],
  ['2018-2020年', [2018, 2020]],
  ['2023年至今', [2023, Infinity]],
  ['Before 2020', [0, 2019]],
  ['2020 and earlier', [0, 2020]],
])('takes %s for the years %j', (name, span) => expect(dateFolder(name).span).toEqual(span));

it('takes a year with its class’s name for a date', () => {
  expect(classesOf('03-会议纪要/2023年会议纪要', '03-会议纪要/2022年及以前')).toEqual(['03-会议纪要']);
  expect(classesOf('行政/2023年会议纪要', '行政/2022年及以前', '行政/通知')).toContain('行政/会议纪要');
  expect(classesOf('2023年会议纪要', '2024年会议纪要', '2023年度考核', '2024年度考核')).toEqual([
    '会议纪要',
    '考核',
  ]);
  expect(classesOf('合同/2023年采购合同', '合同/2024年采购合同', '合同/2024年销售合同')).toEqual([
    '合同/2024年销售合同',
    '合同/采购合同',
  ]);
});

it('keeps ordinary names with numbers as classes', () => {
  const names = [
    '2024年新员工培训',
    '2023届毕业生',
    '2024届毕业生',
    '2023年终总结',
    '2024年终总结',
    'ISO 9001',
    '2024铝合金',
  ];
  names.push(
    'Office 2019',
    'Office 2021',
    '30周年庆',
    '以前的合同',
    '2023-2024学年',
    '2030远景规划',
    '2000-1000',
  );
  expect(classesOf(...names)).toEqual(names.sort());
});

it.each([
  ['.git/HEAD', 'a.txt'],
  ['package.json', 'src/a.js'],
  ['pom.xml', 'README.md', '说明书.docx'],
  ['工具.sln', '工具/a.cs'],
  ['工具.exe', 'core.dll'],
  ['bin/java', 'lib/rt.jar'],
  ['index.html', 'css/a.css'],
])('lists a folder with %s and %s as one unit', (...paths) => {
  expect(listed(treeOf('a.txt', ...paths.map((path) => `下载/x/${path}`)))).toEqual(['a.txt', '下载/x']);
});

it('lists a bundle once, and a saved page without its folder', () => {
  const root = treeOf(
    'a.htm',
    'a.files/1.png',
    'b.html',
    'b_files/1.css',
    'c.html',
    'c_文件/1.png',
    'd.app/Contents/d',
  );
  expect(listed(root)).toEqual(['a.htm', 'b.html', 'c.html', 'd.app']);
});

it.each([
  ['a.docx', 'b.pdf', '附件/c.xlsx'],
  ['微信.exe', 'QQ.exe'],
  ['index.html', 'a.html'],
  ['README.md', 'requirements.txt', '需求.docx'],
  ['project_files/a.docx', '会议_文件/b.pdf', '会议.docx'],
  ['a.docx', 'b.docx', 'c.pdf', 'd.pdf', 'package.json'],
])('takes a folder with %s and %s for no unit', (...paths) => {
  expect(listed(treeOf(...paths.map((path) => `资料/${path}`)))).toHaveLength(paths.length);
});

it('keeps a class of papers under version control, though in a batch it is whole', () => {
  const root = treeOf('合同/.git/HEAD', ...[1, 2, 3, 4].map((n) => `合同/${n}.docx`));
  expect([listed(root).length, listed(root, { isSorted: false })]).toEqual([4, ['合同']]);
});

it('reads a unit by its name and first files, and sees any change in it', async () => {
  const files = {
    'src/a.js': 'count()',
    'README.md': '库存管理',
    'node_modules/b/b.js': 'other',
    '.git/HEAD': 'main',
  };
  const unit = join(
    folderOf(Object.fromEntries(Object.entries(files).map(([path, text]) => [`仓库/${path}`, text]))),
    '仓库',
  );
  expect(await extract(unit)).toEqual({ text: '仓库\n\n📎 README.md\n库存管理\n\n📎 src/a.js\ncount()' });
  const hash = hashOfFile(unit);
  fs.writeFileSync(join(unit, '.DS_Store'), 'seen');
  expect([hashOfFile(unit), parseInt(stampOf(unit))]).toEqual([hash, 28]);
  fs.renameSync(join(unit, '.git/HEAD'), join(unit, '.git/OLD'));
  expect(hashOfFile(unit)).not.toBe(hash);
});

it('follows a role to a renamed folder, by inode or by contents, but not to a new one', () => {
  const root = treeOf('甲/a', '私人/b', '私人/c');
  const { roles } = listFolder(root, { roles: [{ path: '私人', role: 'left-out' }] });
  fs.renameSync(join(root, '私人'), join(root, '甲/个人'));
  expect(listed(root, { roles })).toEqual(['甲/a']);
  expect(listed(root, { roles: roles.map((role) => ({ ...role, id: 'another mount' })) })).toEqual(['甲/a']);
  fs.rmSync(join(root, '甲/个人'), { recursive: true });
  fs.mkdirSync(join(root, '乙'));
  fs.writeFileSync(join(root, '乙/b'), 'another');
  expect(listed(root, { roles })).toEqual(['乙/b', '甲/a']);
});
