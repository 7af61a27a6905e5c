// Finds the label and text columns, by their headers and by what they hold.
import { nameKey } from '../../../shared/names';
import { GuileiError } from '../../../shared/errors';
import type { SourceChoice } from '../../../shared/sources';
import type { TreeHistory } from '../folder-roles';
import { EXACT_HEADERS, meaningOf, type Role } from './header-words';
import { asLevels } from './levels';
import { holdsLabels, holdsTexts, holdsVariedWords, profileOf, type Profile } from './profile';
import { columnCount, quote, type Cell } from './sheet';

export interface Choice extends Omit<SourceChoice, 'roles'>, TreeHistory {
  needsLabel: boolean;
  /** Whether scans are read at once, as commands do. The app reads them in the background. */
  ocr?: boolean;
  /** A folder with no documents is then no error. */
  mayBeEmpty?: boolean;
  /** A model's, or the library's. They tell whether a cell holds one label or several, where the table is too small to. */
  knownClasses?: string[];
}

export interface Column {
  /** From 0. */
  position: number;
  header: string;
  /** What to ask for it by: its header or, where that is blank or shared, a position such as #2. */
  name: string;
  isHidden: boolean;
  role?: Role;
  isExact: boolean;
  profile: Profile;
}

export interface Columns {
  all: Column[];
  /** More than one where the table does not say which is meant. */
  labels: Column[];
  /** The levels under the label: those that are named or, where no label is, that clearly nest in it. */
  subclasses: Column[];
  /** To be joined, unless they are rivals: then any one of them could be the text. */
  texts: Column[];
  areTextsRivals: boolean;
}

const POSITION = /^#[1-9]\d*$/;
export const isPosition = (name: string): boolean => POSITION.test(name);

/** The columns that the person asked for. */
export const namesIn = ({ labelColumn, subclassColumns = [], textColumns = [] }: SourceChoice): string[] =>
  labelColumn === undefined ? textColumns : [labelColumn, ...subclassColumns, ...textColumns];

export function columnsNamed(all: Column[], name: string): Column[] {
  if (isPosition(name)) return all.slice(Number(name.slice(1)) - 1, Number(name.slice(1)));
  return all.filter(({ header }) => nameKey(header) === nameKey(name));
}

function describe(headers: string[], body: Cell[][], hidden = new Set<number>()): Column[] {
  const keys = headers.map(nameKey);
  return Array.from({ length: Math.max(headers.length, columnCount(body)) }, (_, position) => {
    const [header = '', key = ''] = [headers[position], keys[position]];
    const isOwn = key && !isPosition(header) && keys.indexOf(key) === keys.lastIndexOf(key);
    let profile: Profile | undefined;
    return {
      position,
      header,
      name: isOwn ? header : `#${position + 1}`,
      isHidden: hidden.has(position),
      isExact: false,
      ...meaningOf(header),
      get profile() {
        return (profile ??= profileOf(body, position));
      },
    };
  });
}

/** Those that pass the test, or all of them if none does. */
function preferring(columns: Column[], test: (column: Column) => boolean): Column[] {
  return columns.some(test) ? columns.filter(test) : columns;
}

/** In so few rows, labels need not repeat. */
const FEW_ROWS = 10;

function labelsByHeader(columns: Column[]): Column[] {
  const headed = columns.filter(({ role }) => role === 'label');
  const exact = headed.filter(({ isExact }) => isExact);
  if (exact.length) return preferring(exact, ({ profile }) => profile.size > 0);
  return headed.filter(
    ({ profile }) =>
      holdsLabels(profile) || (profile.distinct > 1 && profile.size < FEW_ROWS) || profile.partsRepeat,
  );
}

/** Whole numbers are labels only in a table that has no repeated words, since they are more often counts or marks. */
function labelsByContent(columns: Column[]): Column[] {
  const repeated = columns.filter(({ role, profile }) => !role && holdsLabels(profile));
  return preferring(repeated, ({ profile }) => profile.holds === 'words').filter(
    ({ profile }) => profile.holds !== 'other',
  );
}

const notLabelLike = ({ profile }: Column): boolean => !holdsLabels(profile);
const MUCH_LONGER = 1.5;
const EXACT_ORDER = [...EXACT_HEADERS.keys()];

function findTexts(columns: Column[]): Pick<Columns, 'texts' | 'areTextsRivals'> {
  const exact = (wanted: Role): Column[] =>
    columns
      .filter(({ role, isExact }) => role === wanted && isExact)
      .sort((a, b) => EXACT_ORDER.indexOf(nameKey(a.header)) - EXACT_ORDER.indexOf(nameKey(b.header)));
  const hinted = (wanted: Role): Column[] =>
    preferring(
      columns.filter(
        ({ role, isExact, profile }) => role === wanted && !isExact && holdsVariedWords(profile),
      ),
      notLabelLike,
    );
  const titles = [...exact('title'), ...hinted('title')];
  const widestOf = (some: Column[]): number => Math.max(0, ...some.map(({ profile }) => profile.meanWidth));
  const filled = exact('body').filter(({ profile }) => holdsVariedWords(profile));
  const longer = hinted('body').filter(({ profile }) => profile.meanWidth > MUCH_LONGER * widestOf(filled));
  const headed = [...titles, ...exact('body'), ...longer];
  if (filled.length || longer.length) return { texts: headed, areTextsRivals: false };

  // No header names the body, so it is the column of much the longest texts, if those are longer than the title.
  const varied = headed.filter(({ profile }) => holdsVariedWords(profile));
  const isNarrow = columns.filter(({ profile }) => profile.size).length <= 2;
  const long = columns.filter(
    ({ role, profile }) =>
      // 主题 heads a topic, or the subject of a letter.
      (!role || (role === 'label' && !profile.repeats) || (role === 'remark' && !varied.length)) &&
      (isNarrow ? holdsVariedWords(profile) : holdsTexts(profile)) &&
      profile.meanWidth > MUCH_LONGER * widestOf(varied),
  );
  const likely = preferring(
    preferring(long, ({ role }) => !role),
    notLabelLike,
  );
  const bodies = likely.filter(({ profile }) => 2 * profile.meanWidth > widestOf(likely));
  return bodies.length > 1
    ? { texts: [...varied, ...bodies], areTextsRivals: true }
    : { texts: [...headed, ...bodies], areTextsRivals: false };
}

/** The best guess, which may lack a label or a text. Hidden columns and earlier results are read only if named. */
export function findColumns(
  headers: string[],
  body: Cell[][],
  hidden: Set<number> | undefined,
  { labelColumn, subclassColumns = [], textColumns }: SourceChoice,
): Columns {
  const all = describe(headers, body, hidden);
  const namedLabels = labelColumn === undefined ? undefined : columnsNamed(all, labelColumn);
  const subclasses = subclassColumns.flatMap((name) => columnsNamed(all, name));
  const namedTexts = textColumns?.flatMap((name) => columnsNamed(all, name));
  const except = (...taken: Column[]): Column[] =>
    all.filter(
      (column) => !column.isHidden && column.role !== 'result' && ![...taken, ...subclasses].includes(column),
    );

  const headed = namedLabels ?? labelsByHeader(except(...(namedTexts ?? [])));
  const { texts, areTextsRivals } = namedTexts
    ? { texts: namedTexts.filter((column) => !headed.includes(column)), areTextsRivals: false }
    : findTexts(except(...headed));
  const labels = namedLabels ?? (headed.length ? headed : labelsByContent(except(...texts)));
  // Columns with other headers nest too, as towns do in counties.
  const levels = !namedLabels && !subclasses.length && headed.length > 1 && asLevels(headed, body);
  return levels
    ? { all, labels: levels.slice(0, 1), subclasses: levels.slice(1), texts, areTextsRivals }
    : { all, labels, subclasses, texts, areTextsRivals };
}

/** Why the columns cannot be used as they are, if anything is wrong. */
export function findProblem(
  path: string,
  { all, labels, texts, areTextsRivals }: Columns,
  choice: Choice,
): GuileiError | undefined {
  const among = (some: Column[]): { path: string; columns: string } => ({
    path,
    columns: quote(some.map(({ header, name }) => header || name)),
  });
  const column = namesIn(choice.needsLabel ? choice : { textColumns: choice.textColumns }).find(
    (name) => !columnsNamed(all, name).length,
  );
  if (column !== undefined) return new GuileiError('missing-column', { ...among(all), column });
  if (choice.needsLabel && !labels.length) return new GuileiError('no-label-column', among(all));
  if (choice.needsLabel && labels.length > 1) return new GuileiError('ambiguous-column', among(labels));
  const twins = (choice.subclassColumns ?? [])
    .map((name) => columnsNamed(all, name))
    .find((some) => some.length > 1);
  if (choice.needsLabel && twins) return new GuileiError('ambiguous-column', among(twins));
  if (!texts.length) return new GuileiError('no-text-column', among(all));
  return areTextsRivals ? new GuileiError('ambiguous-text', among(texts)) : undefined;
}
