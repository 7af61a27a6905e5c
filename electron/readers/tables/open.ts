// From a file to the sheets that are meant, each with its header and columns.
import { nameKey } from '../../../shared/names';
import { GuileiError } from '../../../shared/errors';
import type { SourceChoice } from '../../../shared/sources';
import { findColumns, findProblem, isPosition, namesIn, type Choice, type Columns } from './columns';
import { documentRows } from './document-rows';
import { findHeader, type Header } from './header';
import { RESULT_PREFIX } from './header-words';
import { bodyOf, type Row } from './rows';
import { cellText, isFilled, quote, type Sheet } from './sheet';
import { readTableFile, type TableFile } from './sheets';

/** One sheet, as it is read. */
export interface Table {
  sheet: Sheet;
  header: Header;
  body: Row[];
  columns: Columns;
  /** Why it cannot be read without asking. */
  problem?: GuileiError;
}

/** The sheets of a file that are read together. */
export interface Tables {
  file: TableFile;
  /** In the workbook's order. */
  tables: Table[];
  /** The one of them by whose columns the others are read. */
  lead: Table;
  /** The sheets that would fit, and were left out on purpose. */
  declined: string[];
  problem?: GuileiError;
}

const headersIn = (choice: SourceChoice): string[] => namesIn(choice).filter((name) => !isPosition(name));

const holdsAnything = ({ rows }: Sheet): boolean => rows.some((row) => row.some(isFilled));

/** The sheets that are read without being named: not the hidden ones, nor the summary that an export added. */
export const offeredSheets = ({ sheets }: TableFile): Sheet[] =>
  sheets.filter(
    (sheet) => !sheet.isHidden && !sheet.name.toLowerCase().startsWith(RESULT_PREFIX) && holdsAnything(sheet),
  );

function tableOf(path: string, sheet: Sheet, choice: Choice): Table {
  const header = findHeader(sheet, choice.headerRow, headersIn(choice));
  const body = bodyOf(sheet, header);
  const cells = body.map((row) => row.cells);
  const columns = findColumns(header.names, cells, sheet.hiddenColumns, choice);
  return { sheet, header, body, columns, problem: findProblem(path, columns, choice) };
}

/** The least that finds the same columns again: on another sheet, or when rows or columns have been inserted. */
export function lastingColumns({ sheet, header, columns }: Table, needsLabel: boolean): SourceChoice {
  const label = needsLabel ? columns.labels[0] : undefined;
  const names = {
    ...(label && { labelColumn: label.name }),
    ...(label &&
      columns.subclasses.length && { subclassColumns: columns.subclasses.map(({ name }) => name) }),
    textColumns: columns.texts.map(({ name }) => name),
  };
  const found = findHeader(sheet, undefined, headersIn(names));
  return {
    ...((found.bottom !== header.bottom || header.bottom < 0) && { headerRow: header.bottom + 1 }),
    ...names,
  };
}

/** Reads a sheet by the columns of another. */
type ReadLike = (lead: Table, sheet: Sheet) => Table;

const lacksColumn = ({ problem }: Table): boolean => problem?.failure.code === 'missing-column';
const isUsable = ({ problem }: Table): boolean => !problem || problem.failure.code.startsWith('ambiguous');
const namesOf = (tables: Table[]): string[] => tables.map(({ sheet }) => sheet.name);
const sizeOf = (tables: Table[]): number => tables.reduce((sum, { body }) => sum + body.length, 0);

const layoutOf = ({ columns }: Table): string[] =>
  columns.all.flatMap(({ name, role }) => (role === 'result' ? [] : nameKey(name)));

/** Whether a sheet has the columns that are read, and most of the others. A later month may have gained a column. */
function fits(lead: Table, table: Table): boolean {
  const [mine, theirs] = [layoutOf(lead), layoutOf(table)];
  const shared = mine.filter((name) => theirs.includes(name)).length;
  const most = Math.max(mine.length, theirs.length);
  return !lacksColumn(table) && (lead.header.bottom < 0 ? shared === most : 2 * shared > most);
}

const ASIDE =
  /汇总|总表|合计|统计|说明|图例|字典|代码|模板|示例|[类别]别?(表|列表|清单)|^类别$|summary|totals?\b|legend|readme|notes|template|example|classes|categories/i;

/** Whether a sheet's name says that it only accompanies the table. */
const isAside = ({ sheet }: Table): boolean => ASIDE.test(sheet.name);

/** Without the sheets whose rows all stand on the others too, such as a year's sheet beside its months, or a copy. */
function withoutRepeats(tables: Table[]): Table[] {
  if (tables.length < 2) return tables;
  const shared = tables.map(layoutOf).reduce((all, names) => all.filter((name) => names.includes(name)));
  const uses = new Map<string, number>();
  const sheets = tables.map((table) => {
    // Serial numbers start again on each sheet.
    const columns = shared
      .map((key) => table.columns.all.find(({ name }) => nameKey(name) === key)!)
      .filter(({ header }) => !/^(序号|no\.?|#)$/i.test(header));
    const lines = new Set(
      documentRows(table).rows.map(({ cells }) =>
        columns.map(({ position }) => cellText(cells[position])).join('\t'),
      ),
    );
    for (const line of lines) uses.set(line, (uses.get(line) ?? 0) + 1);
    return { table, lines: [...lines] };
  });
  const kept = new Set(tables);
  for (const { table, lines } of sheets.reverse().sort((a, b) => b.lines.length - a.lines.length)) {
    if (!lines.length || lines.some((line) => uses.get(line) === 1)) continue;
    for (const line of lines) uses.set(line, uses.get(line)! - 1);
    kept.delete(table);
  }
  return [...kept];
}

/** The lead and the sheets that continue it, the largest first. */
function continuing(lead: Table, sheets: Sheet[], readLike: ReadLike): Table[] {
  const alike = sheets.map((sheet) => readLike(lead, sheet)).filter((table) => fits(lead, table));
  const all = withoutRepeats([lead, ...alike]).sort((a, b) => b.body.length - a.body.length);
  return all.filter((table) => !isAside(table) || isAside(all[0]!));
}

/** Sheets with less than this share of the table's rows are taken for notes or a list of codes. */
const SLIGHT = 0.2;

/** The sheets of the layout that has the most rows, and the first sheet of each other layout that could be meant. */
function propose(candidates: Table[], readLike: ReadLike): { chosen: Table[]; rivals: Table[] } {
  const bySize = candidates.toSorted((a, b) => b.body.length - a.body.length);
  const layouts: Table[][] = [];
  for (const lead of bySize.filter(isUsable)) {
    if (layouts.some(([other]) => fits(other!, readLike(other!, lead.sheet)))) continue;
    const others = candidates.flatMap(({ sheet }) => (sheet === lead.sheet ? [] : sheet));
    layouts.push(continuing(lead, others, readLike));
  }
  const [chosen = bySize.slice(0, 1), ...others] = layouts.sort((a, b) => sizeOf(b) - sizeOf(a));
  const headers = chosen[0]!.columns.texts.map(({ header }) => header);
  const isRival = (tables: Table[]): boolean =>
    !tables.every(isAside) &&
    (sizeOf(tables) >= SLIGHT * sizeOf(chosen) ||
      (sizeOf(tables) > 0 &&
        tables[0]!.columns.texts.some(
          ({ header, isExact }) => isExact || (header && headers.includes(header)),
        )));
  return { chosen, rivals: others.filter(isRival).map(([first]) => first!) };
}

/** The best guess, with its problem if it has one. */
export async function guessTables(path: string, choice: Choice): Promise<Tables> {
  const file = await readTableFile(path, headersIn(choice));
  const filled = file.sheets.filter(holdsAnything);
  if (!filled.length) throw new GuileiError('table-unreadable', { path, reason: 'empty' });
  const { sheets: names, otherSheets, needsLabel } = choice;
  const find = (name: string): Sheet | undefined => filled.find((sheet) => sheet.name === name);
  const refuse = (sheet?: string): GuileiError =>
    new GuileiError(sheet === undefined ? 'hidden-sheets' : 'missing-sheet', {
      ...{ path, sheet: sheet ?? '', sheets: quote(filled.map(({ name }) => name)) },
    });
  const read = (sheet: Sheet): Table => tableOf(path, sheet, choice);
  const readLike: ReadLike = (lead, sheet) =>
    tableOf(path, sheet, { needsLabel, ...lastingColumns(lead, needsLabel) });

  const absent = names?.find((name) => !find(name));
  if (absent !== undefined && !otherSheets) throw refuse(absent);
  const [first, ...rest] = [...new Set(names)].flatMap((name) => find(name) ?? []);
  const unnamed = offeredSheets(file).filter(({ name }) => !names?.includes(name));
  // When a sheet that was left out has gone, a new one may be that sheet under another name.
  const isOpen = !names || otherSheets?.every(find);
  const fresh = isOpen ? unnamed.filter(({ name }) => !otherSheets?.includes(name)) : [];
  let [chosen, rivals]: [Table[], Table[]] = [[], []];
  if (first) {
    const lead = read(first);
    chosen = [lead, ...rest.map((sheet) => readLike(lead, sheet))];
    const alike = fresh.map((sheet) => readLike(lead, sheet)).filter((table) => fits(lead, table));
    const joining = withoutRepeats([...chosen, ...alike]);
    chosen.push(...alike.filter((table) => joining.includes(table) && (!isAside(table) || isAside(lead))));
  } else if (fresh.length) ({ chosen, rivals } = propose(fresh.map(read), readLike));
  const [lead] = chosen;
  if (!lead || (!first && names && !isUsable(lead))) throw refuse(absent);

  const odd = chosen.find(lacksColumn)?.problem?.failure.params;
  const problem = rivals.length
    ? new GuileiError('which-sheet', { path, sheets: quote(namesOf([lead, ...rivals])) })
    : odd && chosen.length > 1
      ? new GuileiError('sheet-differs', {
          path,
          column: odd.column!,
          sheet: chosen.find(lacksColumn)!.sheet.name,
        })
      : chosen.find((table) => table.problem)?.problem;
  const declined = (otherSheets ?? (names ? unnamed.map(({ name }) => name) : [])).filter(
    (name) => !find(name) || fits(lead, readLike(lead, find(name)!)),
  );
  const tables = chosen.toSorted((a, b) => filled.indexOf(a.sheet) - filled.indexOf(b.sheet));
  return { file, tables, lead, declined, problem };
}

export async function openTables(path: string, choice: Choice): Promise<Tables> {
  const opened = await guessTables(path, choice);
  if (opened.problem) throw opened.problem;
  return opened;
}

/** What a row is known by besides its number. A table of one sheet needs nothing. */
export const sheetOf = ({ tables }: Tables, { sheet }: Table): string | undefined =>
  tables.length > 1 ? sheet.name : undefined;
