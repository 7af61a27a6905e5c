import { expect, it } from 'vitest';
import { mime } from '../../support/formats';
import { linesOf } from '../../support/reading';

const PROSE = [
  '各部门应在三月底以前，完成上一年度文书档案的整理和移交。',
  '合同、会议纪要和财务凭证须分别装订，并附卷内目录。',
  '电子文件应当与纸质文件同时归档，逾期未交的部门将予以通报。',
];
const ARTICLE = PROSE.map((line) => `<p>${line}</p>`).join('');
const captions = (count, word) => Array.from({ length: count }, (_, i) => `${word}${i}`);
const links = (count, word) =>
  captions(count, word)
    .map((text) => `<li><a href="x">${text}</a></li>`)
    .join('');
const read = (body) =>
  linesOf(`<html><title>归档工作通知_某网</title>${body}`).then((lines) => lines.slice(1));

it.each([
  ['a style', '<div style="color:red; DISPLAY: none">广告</div>'],
  ['a place off the screen', '<div style="position:absolute;left:-9999px">广告</div>'],
  ['an attribute', '<p hidden>广告</p>'],
  ['a style sheet', '<style>/* a */ .b, .ad { display: none }</style><p class="x ad">广告</p>'],
  ['a text area', '<textarea><i>模板</i></textarea>'],
  ['being a menu', `<div>${links(6, '频道')}</div>`],
])('leaves out what is set aside by %s', async (_, extra) =>
  expect(await read(ARTICLE + extra)).toEqual(PROSE),
);

it('joins a word around hidden text, and shows what is hidden only in print', async () => {
  const page =
    '<style>@media print { .a { display: none } }</style><p class="a">档<span hidden>乱码</span>案</p>';
  expect(await read(page)).toEqual(['档案']);
});

it('reads an article that stays hidden until a script has run', async () => {
  const lines = await read(
    `<h1>标题</h1><div style="visibility:hidden">${ARTICLE.repeat(3)}</div><p hidden>关注</p>`,
  );
  expect(lines).toEqual(['标题', ...PROSE, ...PROSE, ...PROSE]);
});

const SITE = `<div>欢迎光临<ul class="top">${links(20, '频道')}</ul></div>
  <div><h2>归档工作通知</h2><span>三月一日</span><div>${ARTICLE}</div></div>
  <table><td><h3>热门文章</h3>${links(20, '别的新闻')}</table><div>版权所有</div>`;

it('takes an article out of its site, from its headline on, also in a saved MHT', async () => {
  expect(await read(SITE)).toEqual(['归档工作通知', '三月一日', ...PROSE]);
  const page = mime(
    'Content-Type: text/html\r\nContent-Location: https://example.invalid/',
    `<title>归档工作通知</title>${SITE}`,
  );
  expect((await linesOf(mime('Content-Type: multipart/related', [page]))).slice(2)).toEqual([
    '三月一日',
    ...PROSE,
  ]);
});

it('keeps a long table beside the prose', async () => {
  const cells = captions(60, '某某单位');
  const lines = await read(
    `<div>${links(40, '频道')}</div><div><div>${ARTICLE}</div><table><tr><td>${cells.join('<td>')}</table></div>`,
  );
  expect(lines).toEqual([...PROSE, ...cells]);
});

it('keeps links that are what a page has to say', async () => {
  expect(await read(`<div>${links(40, '课程')}</div>`)).toEqual(captions(40, '课程'));
  expect(await read(`${ARTICLE}<ul>${links(9, '讲义')}</ul>`)).toEqual([...PROSE, ...captions(9, '讲义')]);
});
