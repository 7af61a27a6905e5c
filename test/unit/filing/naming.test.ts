import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isPassedOver } from '../../../electron/readers/folder';
import { endingOf, fileNameFor } from '../../../electron/service/filing/planning/names';
import { fillPattern, newNameOf, parseNamePattern } from '../../../electron/service/filing/planning/naming';
import { headingOf } from '../../../electron/text/fields/heading';
import { saysNothing } from '../../../electron/text/file-names';

it.each([
  ...[
    '扫描0001.pdf',
    'IMG_2041.JPG',
    '未命名.docx',
    '新建 Microsoft Word 文档 (2).docx',
    '微信图片_20240305093000.jpg',
  ],
  ...[
    'download (3).pdf',
    'Scan 2024-03-05.pdf',
    '9b1deb4d-3b7d-4bad-9bdd-2b0d7b3dcb6d.pdf',
    '工作簿1.xlsx',
    '001',
  ],
])('%s says nothing', (name) => expect(saysNothing(name)).toBe(true));

it.each([
  '合同扫描件.pdf',
  'HT-2024-001.pdf',
  '招标文件.docx',
  'invoice 3.pdf',
  'textbook.pdf',
  '张三.jpg',
  'README',
])('%s says something', (name) => expect(saysNothing(name)).toBe(false));

const ALL = {
  date: '2024-03-05',
  title: '采购合同',
  number: 'HT-7',
  amount: { cents: 1280050 },
  parties: ['青禾', '远山'],
};

it.each([
  ['{date} {title}', ALL, '2024-03-05 采购合同'],
  ['{party}_{amount}_{number}_{name}', ALL, '青禾_12800.50_HT-7_旧'],
  ['{date} {title}', { title: '采购合同' }, '采购合同'],
  ['{date} - {number} - {title}（{amount}）', { date: '2024-03', title: '采购合同' }, '2024-03 - 采购合同'],
  ['{date} {title}', { date: '2024-03-05', title: '2024-03-05 例会' }, '2024-03-05 例会'],
  ['{title}', { title: '$& {date}' }, '$& {date}'],
  ['{date} {name}', { date: '2024-03-05' }, '2024-03-05 旧'],
  ['{date} {number} {title}', { ...ALL, title: undefined }, undefined],
  ['{date} {party}', { date: '2024-03-05' }, undefined],
])('fills %s (%#)', (pattern, fields, name) => expect(fillPattern(pattern, fields, '旧')).toBe(name));

it('reads a pattern as it is typed, and refuses one that is none', () => {
  expect(parseNamePattern(' ｛Date｝（{ title }） ')).toBe('{date}（{title}）');
  for (const typed of ['', '合同', '{year} {title}', '{title', '{date}/{title}', '..\\{title}'])
    expect(() => parseNamePattern(typed), typed).toThrow(/is no pattern/);
});

it.each([
  ['合同: A/B?', '.pdf', '合同： A／B？.pdf'],
  ['../../x', '.txt', '．．／..／x.txt'],
  ['con', '.txt', 'ｃｏｎ.txt'],
  ['setup.exe', '', 'setup．exe'],
  ['发票\u202efdp', '.exe', '发票fdp.exe'],
  [' *** ', '.txt', undefined],
])('makes %s safe', (stem, ending, name) => expect(fileNameFor(stem, ending)).toBe(name));

const named = (name, text) =>
  newNameOf(
    { from: `/inbox/${name}`, isPlainFile: true, facts: () => ({ fields: headingOf(text) }) },
    { files: 'all', pattern: '{date} {title}' },
  );

it('names only documents and pictures from their contents', async () => {
  for (const ending of ['.exe', '.lnk', '.zip', '.tar.gz', '.mp3', '.MP4', '.dat', '.sh', '.pdf.exe', ''])
    expect(await named(`new${ending}`, 'MZabcdef'), ending).toBeUndefined();
  for (const ending of ['.txt', '.PDF', '.docx', '.ofd', '.xml', '.eml', '.jpg', '.jfif'])
    expect(await named(`new${ending}`, '采购合同')).toBe(`采购合同${ending}`);
});

const PROSE = '本市港口今年将以集装箱为重点，继续扩建码头和仓库';
it.each([
  [`本市试行《考核办法\n》\n${PROSE}`, '本市试行《考核办法》.txt'],
  [`本市试行《考核\n办法》满一年\n${PROSE}`, '本市试行《考核办法》满一年.txt'],
  [`本市试行《考核办法\n${PROSE}`, '本市试行考核办法.txt'],
  [`考核办法(试行）\n附则`, '考核办法(试行）.txt'],
  [`办法《${'长'.repeat(75)}》`, `办法${'长'.repeat(70)}.txt`],
  [`港口以航运为中心，加快扩建\n${PROSE}`, '港口以航运为中心，加快扩建.txt'],
  [`${PROSE.slice(2)}\n${PROSE}`, undefined],
  [`各位领导，大家上午好\n${PROSE}`, undefined],
  [`港口以航运为中心，加快扩建。\n${PROSE}`, undefined],
  [`材料已经收到，明天给你答复`, undefined],
])('names a file by its whole headline, and never by prose (%#)', async (text, name) =>
  expect(await named('扫描1.txt', text)).toBe(name),
);

it('gives only names that every system takes, that keep their ending, and that a rescan lists', () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('.', ' ', '~$', 'NUL', 'com1', '/', ':', '长'.repeat(60)),
  );
  fc.assert(
    fc.property(fc.array(piece), fc.constantFrom('', '.pdf', '.tar.gz'), (pieces, ending) => {
      const name = fileNameFor(pieces.join(''), ending);
      if (name === undefined) return;
      expect(name).not.toMatch(/[<>:"/\\|?*\p{Cc}\p{Cs}]|^[. ]|[. ]$|^(con|nul|com\d) *(\.|$)/iu);
      expect(Buffer.byteLength(name)).toBeLessThan(250);
      expect([name.endsWith(ending), ending || endingOf(name), isPassedOver(name)]).toEqual([
        true,
        ending,
        false,
      ]);
    }),
    { seed: 1, numRuns: 500 },
  );
});
