// Reads a table that the library knows: the same sheets, and the same columns wherever they are now.
import { classKey, levelsOf } from '../../../shared/classes/class-paths';
import { GuileiError } from '../../../shared/errors';
import type { SourceChoice } from '../../../shared/sources';
import type { Entry, Listing } from '../../readers/entry';
import type { Library } from '../../store/database/library';
import { firstRows, type KnownRow } from '../../store/rescan/known';
import type { Source } from '../../store/documents/sources';

type List = (choice: SourceChoice) => Promise<Listing>;

export const textOf = ({ content }: Entry): string => (content && 'text' in content ? content.text : '');

/** Another sheet is more rows: those that were chosen before stay, unless the new choice leaves them out by name. */
export function withKnownSheets(choice: SourceChoice, known: Source | undefined): SourceChoice {
  const { sheets, otherSheets } = known?.choice ?? {};
  if (!sheets) return choice;
  const kept = sheets.filter((name) => !choice.otherSheets?.includes(name));
  const all = [...new Set([...(choice.sheets ?? []), ...kept])];
  return {
    ...choice,
    sheets: all,
    otherSheets: choice.otherSheets ?? otherSheets?.filter((name) => !all.includes(name)),
  };
}

/** How many of the known rows the listing has, with the label that they had. */
function agreement(known: KnownRow[], { entries }: Listing): number {
  const keyOf = (text: string, label?: string | null): string => `${classKey(label ?? '')}\n${text}`;
  const texts = new Set(known.map(({ text }) => text));
  const labelled = known.some(({ label }) => label !== null);
  const listed = new Set(
    entries.flatMap((entry) =>
      texts.has(textOf(entry)) ? keyOf(textOf(entry), labelled ? entry.label : null) : [],
    ),
  );
  return known.filter(({ text, label }) => listed.has(keyOf(text, label))).length;
}

/** Whether known texts or labels now turn up in columns that are not theirs. */
function hasShifted(known: KnownRow[], { entries }: Listing): boolean {
  const texts = new Set(known.map(({ text }) => text));
  const values = new Set([...texts, ...known.flatMap(({ label }) => (label ? levelsOf(label) : []))]);
  return entries.some(
    ({ label = '', cells = [] }) => texts.has(label) || cells.some((cell) => values.has(cell)),
  );
}

/**
 * Lists a table as it was read before. Columns that are known only by position, because they have no header or an older
 * version chose them, may have moved. They are then looked for afresh, and checked against the rows that are known.
 */
export async function listKnownTable(library: Library, source: Source, list: List): Promise<Listing> {
  const { choice, path } = source;
  const isByPosition = [choice.labelColumn, choice.subclassColumns, choice.textColumns]
    .flat()
    .some((name) => /^#\d+$/.test(name ?? ''));
  const known = isByPosition ? firstRows(library, source.id) : [];
  if (!known.length) return list(choice);

  const afresh = await list({
    ...choice,
    headerRow: undefined,
    labelColumn: undefined,
    subclassColumns: undefined,
    textColumns: undefined,
  }).catch(() => undefined);
  const found = afresh ? agreement(known, afresh) : 0;
  if (found === known.length) return afresh!;
  const asBefore = await list(choice).catch((error: unknown) =>
    found ? afresh! : Promise.reject(error as Error),
  );
  const kept = agreement(known, asBefore);
  if (found && found >= kept) return afresh!;
  if (!kept && hasShifted(known, asBefore)) throw new GuileiError('columns-moved', { path });
  return asBefore;
}
