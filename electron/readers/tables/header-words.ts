// What a header says about its column.
import { nameKey } from '../../../shared/names';
import { textWidth } from './sheet';

/**
 * A `remark` is text about the document, such as a reply, which documents that are still to be sorted do not have.
 * A `detail` is neither a label nor a text: a date, a place, an amount. A `result` was added by an export.
 */
export type Role = 'label' | 'title' | 'body' | 'remark' | 'detail' | 'result';

export interface Meaning {
  role: Role;
  /** True for a header that decides by itself; any other counts only if the column's cells agree. */
  isExact: boolean;
}

/** The start of the name of every column and sheet that an export adds. */
export const RESULT_PREFIX = 'guilei_';

/** Wider than this, a cell is a text and not a header. */
export const MAX_HEADER_WIDTH = 24;

/** Columns are joined in this order. Titles come first, because the opening of a document weighs more. */
export const EXACT_HEADERS = new Map<string, Role>(
  Object.entries({
    label: 'label category class 类别 分类 标签 類別 分類 標籤',
    title: 'title subject 标题 標題',
    body: 'text content body sentence 内容 正文 文本 內容',
  }).flatMap(([role, words]) => words.split(' ').map((word): [string, Role] => [word, role as Role])),
);

/** In both languages the last word of a header says what it is: 问题类型 is a type, and a category ID is an ID. */
const ending = (english: string, chinese: string): RegExp =>
  new RegExp(`(\\b(${english})s?|${chinese})( ?name|名称|名稱|名)? ?\\d*$`);

const HINTS: [Role, RegExp][] = [
  [
    'detail',
    ending(
      'id|no|number|code|index|date|time|year|month|day|region|city|country|state|province|district|address|' +
        'channel|source|status|priority|gender|sex|age|amount|price|count|score|phone|email|url|link|path|' +
        'author|user|language|split',
      '[编編序单單工][号號]|[代编編][码碼]|日期|[时時][间間]|年[份度龄齡]|月份|季度|地[区區址点點]|[区區][域县縣]|城市|省份|' +
        '街道|渠道|[来來]源|[状狀][态態]|性[别別]|金[额額]|[数數]量|[电電][话話]|手[机機]号?|[邮郵]箱|[链鏈]接|姓名|作者|人',
    ),
  ],
  [
    'label',
    ending(
      'label|category|categorie|class|classe|classification|type|tag|topic|intent|sentiment|genre|target',
      '[类類][型别別目]?|[标標][签籤注]|主[题題]|意[图圖]|情感|[领領]域|[栏欄]目',
    ),
  ],
  [
    'remark',
    /\b(reply|response|answer|resolution|note|remark)s?\b|答[复覆]|回[复覆]|[处處办辦]理|[备備][注註]/,
  ],
  ['title', ending('title|subject|headline', '[标標][题題]|[题題][名目]')],
  [
    'body',
    ending(
      'text|content|body|sentence|description|detail|abstract|summary|narrative|message|comment|review|feedback',
      '[内內]容|正文|文本|全文|描述|[详詳]情|摘要|[简簡]介|[评評][论論]|留言|[诉訴]求|[说說]明|事由|句子',
    ),
  ],
];

export function meaningOf(header: string): Meaning | undefined {
  if (header.length > 4 * MAX_HEADER_WIDTH) return undefined;
  const key = nameKey(header);
  if (key.startsWith(RESULT_PREFIX)) return { role: 'result', isExact: true };
  const exact = EXACT_HEADERS.get(key);
  if (exact) return { role: exact, isExact: true };
  // "IssueType", "issue_type" and "*Issue type (required)" are all the words "issue type".
  const words = nameKey(header.replace(/(?<=[a-z])(?=[A-Z])/g, ' '))
    .replace(/[([【].*[)\]】]/gs, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
  // A sentence may end in one of these words too.
  if (textWidth(words) > (/\p{Script=Han}/u.test(words) ? 16 : 32)) return undefined;
  const role = HINTS.find(([, pattern]) => pattern.test(words))?.[0];
  return role && { role, isExact: false };
}
