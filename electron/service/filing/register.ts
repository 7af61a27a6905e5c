// The register: a row for each file that is still filed, with its present place and that folder's class.
import { existsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { Language } from '../../../shared/calls';
import { shownClass } from '../../../shared/classes/class-paths';
import type { SpreadsheetFormat } from '../../../shared/documents';
import type { StayingCause } from '../../../shared/filing';
import { onDisk, readable } from '../../readers/names';
import { readingJournals, type Journal, type TakenStep } from '../../store/files/journal';
import { rounded, toSpreadsheet, toWorkbook, type Cell } from '../export/spreadsheet';
import { createPacer, inSteps } from '../jobs/pacing';
import { Locator } from './locate';
import { wholeDateInName } from './facts/particulars';
import { REGISTER_MESSAGES } from './register-messages';
import { asItLies } from './planning/renamed';
import { isFiled, standingOf } from './standing';

type Row = TakenStep & { model: string };
type Unfiled = { path: string; reason: StayingCause }[];

/** The files of one filing or, without `journalPath`, of all into the target. A refiled file has one row. */
export async function registerRows(into: string, journalPath?: string): Promise<Row[]> {
  const journals = await inSteps(readingJournals(into));
  const { continued, replaced } = standingOf(journals);
  const chosen = journals.filter(({ path }) => path === (journalPath ?? path));
  const roots = new Set(journals.map(({ root }) => root));
  const locator = new Locator(into, (path) => roots.has(path));
  const listed = new Set<TakenStep>();
  const rows: Row[] = [];
  const rowAt = new Map<string, Row>();
  const pace = createPacer();
  for (const { steps, model } of chosen) {
    for (const first of steps) {
      if (!isFiled(first) || replaced.has(first) || listed.has(first)) continue;
      await pace();
      let [last, tookOriginal] = [first, first.kind === 'remove-original'];
      while (continued.has(last)) {
        listed.add((last = continued.get(last)!));
        tookOriginal ||= last.kind === 'remove-original';
      }
      // A filed file that has been edited is still filed.
      const to = existsSync(onDisk(last.to)) ? last.to : (await locator.elsewhere(last))[0];
      if (!to) continue;
      const row = { ...asItLies(into, last, to), from: first.from, move: first.move || tookOriginal, model };
      // A step that refiled a file, or removed its original, after it was moved by hand takes over that file's row.
      const earlier = last.kind && rowAt.get(to);
      if (earlier) Object.assign(earlier, row, { from: earlier.from, move: earlier.move || tookOriginal });
      else rows.push(row);
      rowAt.set(to, earlier || row);
    }
  }
  return rows;
}

export function unfiledBy({ stayed, failed }: Journal): Unfiled {
  return [...stayed, ...failed.map(({ path }) => ({ path, reason: 'failed' as const }))];
}

/** For programs: fixed English columns, and times in UTC. */
export function plainRegister(rows: Row[], format: SpreadsheetFormat): Promise<Buffer> {
  const header = ['old_path', 'new_path', 'class', 'confidence', 'model', 'decided_by', 'action', 'filed_at'];
  const cells = rows.map(({ from, to, label, confidence, model, byPerson, move, at }) => [
    ...[readable(from), readable(to), shownClass(label), rounded(confidence), model],
    ...[byPerson ? 'person' : 'model', move ? 'moved' : 'copied', new Date(at).toISOString()],
  ]);
  return toSpreadsheet([header, ...cells], format);
}

/** As 2024-03-01 14:05. */
function localTime(at: number): string {
  const shifted = new Date(at - new Date(at).getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 16).replace('T', ' ');
}

/** For an office to hand in. A workbook has a second sheet, of what was not filed and why. */
export function officeRegister(
  rows: Row[],
  unfiled: Unfiled,
  format: SpreadsheetFormat,
  language: Language,
): Promise<Buffer> {
  const words = REGISTER_MESSAGES[language];
  const nameAndPlace = (path: string): Cell[] => [basename(path), dirname(path)].map(readable);
  const sorted = rows.toSorted((a, b) => (a.to < b.to ? -1 : 1));
  const filed = sorted.map(
    ({ particulars = {}, from, to, label, byPerson, confidence, model, move, at }, i) => [
      ...[i + 1, particulars.title, particulars.number],
      ...[particulars.date ?? wholeDateInName(readable(basename(from))), shownClass(label)],
      ...[...nameAndPlace(to), readable(from), byPerson ? words.person : words.model, rounded(confidence)],
      // A model that nobody named is known by its number.
      model.replace(/^#(\d+)$/, (_, number: string) => words.modelNumber(number)),
      ...[move ? words.moved : words.copied, localTime(at)],
    ],
  );
  if (format === 'csv') return toSpreadsheet([words.header, ...filed], format);
  const others = unfiled
    .toSorted((a, b) => (a.path < b.path ? -1 : 1))
    .map(({ path, reason }, i) => [i + 1, ...nameAndPlace(path), words.causes[reason]]);
  return toWorkbook([
    { name: words.filed, rows: [words.header, ...filed] },
    { name: words.unfiled, rows: [words.unfiledHeader, ...others] },
  ]);
}
