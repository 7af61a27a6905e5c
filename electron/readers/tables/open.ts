// From a file to the one sheet that is meant, with its header and columns.
import { GuileiError } from '../../../shared/errors';
import type { SourceChoice } from '../../../shared/sources';
import { findColumns, findProblem, isPosition, namesIn, type Choice, type Columns } from './columns';
import { findHeader, type Header } from './header';
import { RESULT_PREFIX } from './header-words';
import { bodyOf, type Row } from './rows';
import { isFilled, quote, type Sheet } from './sheet';
import { readTableFile, type TableFile } from './sheets';

export interface Table {
  file: TableFile;
  sheet: Sheet;
  header: Header;
  body: Row[];
  columns: Columns;
  /** Why it cannot be read without asking. */
  problem?: GuileiError;
}

export const headersIn = (choice: SourceChoice): string[] =>
  namesIn(choice).filter((name) => !isPosition(name));

const holdsAnything = ({ rows }: Sheet): boolean => rows.some((row) => row.some(isFilled));

/** The sheets that are read without being named: not the hidden ones, nor the summary that an export added. */
export const offeredSheets = ({ sheets }: TableFile): Sheet[] =>
  sheets.filter(
    (sheet) => !sheet.isHidden && !sheet.name.toLowerCase().startsWith(RESULT_PREFIX) && holdsAnything(sheet),
  );

function tableOf(path: string, file: TableFile, sheet: Sheet, choice: Choice): Table {
  const header = findHeader(sheet, choice.headerRow, headersIn(choice));
  const body = bodyOf(sheet, header);
  const cells = body.map((row) => row.cells);
  const columns = findColumns(header.names, cells, sheet.hiddenColumns, choice);
  return { file, sheet, header, body, columns, problem: findProblem(path, columns, choice) };
}

/** A sheet with less than this share of the largest one's rows is taken for notes or a list of codes. */
const SLIGHT = 0.2;

/** The sheets that could each be the table, the largest first. */
function rivalsAmong(tables: Table[]): Table[] {
  const isUsable = ({ problem }: Table): boolean => !problem || problem.failure.code.startsWith('ambiguous');
  const bySize = tables.toSorted((a, b) => b.body.length - a.body.length);
  const [largest, ...others] = bySize.filter(isUsable);
  if (!largest) return bySize.slice(0, 1);
  const headers = largest.columns.texts.map(({ header }) => header);
  const isRival = ({ body, columns }: Table): boolean =>
    body.length >= SLIGHT * largest.body.length ||
    (body.length > 0 &&
      columns.texts.some(({ header, isExact }) => isExact || (header && headers.includes(header))));
  return [largest, ...others.filter(isRival)];
}

/** The best guess, with its problem if it has one. */
export async function guessTable(path: string, choice: Choice): Promise<Table> {
  const file = await readTableFile(path, headersIn(choice));
  const filled = file.sheets.filter(holdsAnything);
  if (!filled.length) throw new GuileiError('table-unreadable', { path, reason: 'empty' });
  const sheets =
    choice.sheet === undefined ? offeredSheets(file) : filled.filter(({ name }) => name === choice.sheet);
  if (!sheets.length) {
    const params = { path, sheet: choice.sheet ?? '', sheets: quote(filled.map(({ name }) => name)) };
    throw new GuileiError(choice.sheet === undefined ? 'hidden-sheets' : 'missing-sheet', params);
  }
  const rivals = rivalsAmong(sheets.map((sheet) => tableOf(path, file, sheet, choice)));
  if (rivals.length === 1) return rivals[0]!;
  const names = quote(rivals.map(({ sheet }) => sheet.name));
  return { ...rivals[0]!, problem: new GuileiError('which-sheet', { path, sheets: names }) };
}

export async function openTable(path: string, choice: Choice): Promise<Table> {
  const table = await guessTable(path, choice);
  if (table.problem) throw table.problem;
  return table;
}
