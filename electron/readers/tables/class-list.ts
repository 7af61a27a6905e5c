// A class list, from a table or from lines of text.
import { classPath, levelsWritten } from '../../../shared/classes/class-paths';
import { checkClassList, type WrittenClass } from '../../../shared/classes/class-list';
import { GuileiError } from '../../../shared/errors';
import { formatByName } from '../../../shared/formats';
import { nameKey } from '../../../shared/names';
import type { RuleField } from '../../../shared/rules/rules';
import { namesKind, parseRules } from '../../../shared/rules/written';
import { extract } from '../extract';
import { classesInLines, isCode } from './class-lines';
import { readDelimited } from './delimited';
import { labelText } from './labels';
import { offeredSheets } from './open';
import { cellText, isFilled, quote, type Sheet } from './sheet';
import { readTableFile } from './sheets';

export interface ClassListFile {
  classes: WrittenClass[];
  /** Empty for a file that has no sheets. */
  sheet: string;
  otherSheets: string[];
}

const CLASS =
  '(class|category|label|folder|topic|theme|type|tag|intent|类别|分类|类目|类型|标签|文件夹|目录|主题|類別|分類|類目|類型|標籤|資料夾|主題)';

const HAS = ' ?(has|contains|includes|keywords|中?(包含|含有|含|(包?含)?[关關][键鍵][词詞字]))';

/** A header that fits two of these is the first. */
const HEADERS = Object.entries({
  kind: '(file )?(kinds|endings?|extensions?)|file kind|(文件)?([扩擴]展名|[后後][缀綴]名?)|副[档檔]名',
  nameHas: `(file ?name|name|文件名[称稱]?|[档檔]案?名[称稱]?|名[称稱])${HAS}`,
  textHas: `(text|content|body|正文|全文|文本|[内內]容)${HAS}`,
  // Each of these may head the kinds of file or something else, such as the classes. The cells decide.
  type: 'kind|types?|(file )?(types?|formats?)|(文件|[档檔]案)?([类類]型|格式)',
  subclass: `sub ?${CLASS}|level [23]|[小子细細][类類][别別]?|[二三][级級]${CLASS}?`,
  name: `(main |parent |document )?${CLASS}( ?(name|path|名称|名稱|名))?|classes|categories|labels|folders|level 1|大[类類]|一[级級]${CLASS}?|(问题|文件|文档)${CLASS}`,
  description: `(${CLASS} ?)?(descriptions?|desc|definition|meaning|explanation|说明|描述|定义|含义|释义|解释|范围|說明|定義|含義|釋義|解釋|範圍)|what belongs.*`,
  code: `(${CLASS} ?)?(code|id|no|number|value|[代编編][码碼号號]|序[号號])`,
  plainName: 'name|名称|名稱',
  remark:
    'notes?|remarks?|comments?|details|examples?|keywords|[备備][注註]|[内內]容|示例|[关關][键鍵][词詞字]',
}).map(([role, pattern]) => [role, new RegExp(`^(${pattern})$`)] as const);

function roleOf(header: string, except?: string): string | undefined {
  const words = nameKey(header.replace(/(?<=[a-z])(?=[A-Z])/g, ' '))
    .replace(/\(.*\)/, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
  return HEADERS.find(([role, pattern]) => role !== except && pattern.test(words))?.[0];
}

const RULE_COLUMNS: Record<string, RuleField | undefined> = {
  kind: 'kind',
  nameHas: 'name',
  textHas: 'text',
};

/** A column of "types" holds kinds of file if another names the classes, and its cells name a kind or are all empty. */
function rolesIn(rows: string[][], row: number): (string | undefined)[] {
  const roles = rows[row]!.map((header) => roleOf(header));
  const hasNames = roles.includes('name') || roles.includes('plainName');
  return roles.map((role, at) => {
    if (role !== 'type') return role;
    const cells = filled(rows.slice(row + 1).map((below) => below[at] ?? ''));
    return hasNames && (!cells.length || cells.some(namesKind)) ? 'kind' : roleOf(rows[row]![at]!, 'type');
  });
}

/** Positions of columns, or −1. */
interface Header {
  row: number;
  levels: number[];
  description: number;
  code: number;
  rules: [RuleField, number][];
}

/** A title or two may stand above the header. */
const HEADER_ROWS = 6;

function findHeader(rows: string[][]): Header | undefined {
  const headers = rows.slice(0, HEADER_ROWS).flatMap((cells, row) => {
    const roles = rolesIn(rows, row);
    const first = (...wanted: string[]): number =>
      roles.indexOf(wanted.find((role) => roles.includes(role)) ?? '');
    const name = first('name', 'plainName', 'code');
    const known = roles.filter(Boolean).length;
    // Further down, one such word is more likely a class that is called "Labels".
    const isFirstOfItsWidth = rows
      .slice(0, row)
      .every((above) => filled(above).length < filled(cells).length);
    if (name < 0 || (known < 2 && !isFirstOfItsWidth)) return [];
    const levels = [name, ...roles.flatMap((role, at) => (role === 'subclass' ? at : []))];
    const rules = roles.flatMap((role = '', at): Header['rules'] =>
      RULE_COLUMNS[role] ? [[RULE_COLUMNS[role], at]] : [],
    );
    return { known, row, levels, description: first('description', 'remark'), code: first('code'), rules };
  });
  return headers.sort((a, b) => b.known - a.known)[0];
}

/** A list that was copied from a chat or a Markdown file may be set off by these lines. */
const isFence = (line: string): boolean => line.startsWith('```');

/** A line break parts the values of a rule, and is only a space in any other cell. */
const oneLine = (cell = ''): string => cell.replace(/\s+/g, ' ');

const filled = (cells: string[]): string[] => cells.filter(isFilled);

function classesUnder(
  { row, levels, description, code, rules: columns }: Header,
  rows: string[][],
): WrittenClass[] {
  const body = rows.slice(row + 1).filter((cells) => cells.join() !== rows[row]!.join());
  if (filled(rows[row]!).length === 1)
    return classesInLines(body.map((cells) => filled(cells).map(oneLine).join('\t')));
  let above: string[] = [];
  return body.flatMap((cells) => {
    const own = levels.map((at) => oneLine(cells[at]));
    const first = own.findIndex(Boolean);
    if (first < 0) return [];
    // A parent is often written only beside its first subclass.
    above = [...above.slice(0, first), ...own.slice(first)];
    const name = classPath(levels.length > 1 ? filled(above) : levelsWritten(own[0]!));
    const rules = columns.flatMap(([field, at]) => parseRules(field, cells[at] ?? ''));
    return {
      name,
      description: oneLine(cells[description]),
      code: cells[code],
      ...(rules.length && { rules }),
    };
  });
}

/** Without `withRules`, a fault in a rule is passed over, since the sheet may prove to be no class list at all. */
function classesInRows(all: string[][], withRules = true): WrittenClass[] {
  const rows = all.filter((cells) => cells.some(isFilled) && !isFence(cells[0] ?? ''));
  const header = findHeader(rows);
  if (header) return classesUnder(withRules ? header : { ...header, rules: [] }, rows);
  const used = (at: number): boolean => rows.some((cells) => isFilled(cells[at]));
  const lines = rows.map((cells) => cells.filter((_, at) => used(at)));
  const width = lines.every(([first = '']) => isCode(first)) ? 3 : 2;
  return classesInLines(lines.map((cells) => cells.slice(0, width).map(oneLine).join('\t')));
}

const rowsOf = ({ rows }: Sheet): string[][] =>
  Array.from(rows, (cells = []) =>
    Array.from(cells, (cell) => (typeof cell === 'object' ? labelText(cell) : cellText(cell)).trim()),
  );

function checked(classes: WrittenClass[]): WrittenClass[] {
  checkClassList(classes);
  return classes;
}

function atLeastTwo(classes: WrittenClass[]): WrittenClass[] {
  if (classes.length < 2) throw new GuileiError('short-class-list', { count: classes.length });
  return classes;
}

/** Typed or pasted, or the text of a document. It is a table only if it starts with a header. */
export function parseClassList(text: string): WrittenClass[] {
  const lines = text.split(/\r\n?|\n/).filter((line) => isFilled(line) && !isFence(line));
  const cellsOf = (line: string): string[] => line.split(/[\t,;|]/).map((cell) => cell.trim());
  const header = findHeader(lines.map(cellsOf));
  if (!header || lines.length === 1) return checked(classesInLines(lines));
  if (cellsOf(lines[header.row]!).length === 1) return checked(classesInLines(lines.slice(header.row + 1)));
  // A Markdown table rules off its header.
  const table = lines.slice(header.row).filter((line) => !/^[\s|:-]+$/.test(line));
  return checked(classesInRows(rowsOf(readDelimited('', table.join('\n'), filled(cellsOf(table[0]!))))));
}

/** How much a sheet looks like a class list. A sheet of labelled rows repeats its classes, and so gets 0. */
function likeness(sheet: Sheet): number {
  const rows = rowsOf(sheet);
  const names = classesInRows(rows, false).map(({ name }) => nameKey(name));
  if (names.length < 2 || new Set(names).size < 0.9 * names.length) return 0;
  const header = findHeader(rows.filter((cells) => cells.some(isFilled)));
  const isNamedSo = /class|categor|code|label|folder|[类類]|[编編代][码碼]|[标標][签籤]/i.test(sheet.name);
  return 1 + Number(isNamedSo) + Number(!!header) + Number(!!header && header.description >= 0);
}

function listSheet(path: string, sheets: Sheet[]): Sheet {
  const scores = sheets.map(likeness);
  const [best, rival] = sheets.filter((_, i) => scores[i] === Math.max(...scores));
  if (!best) throw new GuileiError('short-class-list', { count: 0 });
  if (rival)
    throw new GuileiError('which-list-sheet', { path, sheets: quote(sheets.map(({ name }) => name)) });
  return best;
}

const isTable = (path: string): boolean =>
  Boolean(formatByName(path)?.isTable) || /\.(ods|et|xlsm)$/i.test(path);

/** The likeliest to hold a class list first. */
export async function listSheets(path: string): Promise<string[]> {
  const sheets = isTable(path) ? offeredSheets(await readTableFile(path, [])) : [];
  return sheets
    .map((sheet) => ({ name: sheet.name, score: likeness(sheet) }))
    .sort((a, b) => b.score - a.score)
    .flatMap(({ name }) => name || []);
}

export async function readClassList(path: string, sheetName?: string): Promise<ClassListFile> {
  if (!isTable(path)) {
    const content = await extract(path);
    if ('reason' in content && content.reason !== 'empty')
      throw new GuileiError('not-a-class-list', { path });
    return {
      classes: atLeastTwo(parseClassList('text' in content ? content.text : '')),
      sheet: '',
      otherSheets: [],
    };
  }
  const file = await readTableFile(path, []);
  const offered = offeredSheets(file);
  const sheet =
    sheetName === undefined ? listSheet(path, offered) : file.sheets.find(({ name }) => name === sheetName);
  if (!sheet)
    throw new GuileiError('missing-sheet', {
      path,
      sheet: sheetName!,
      sheets: quote(offered.map(({ name }) => name)),
    });
  return {
    classes: atLeastTwo(checked(classesInRows(rowsOf(sheet)))),
    sheet: sheet.name,
    otherSheets: offered.filter((other) => other !== sheet).map(({ name }) => name),
  };
}
