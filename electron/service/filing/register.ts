// The register: a row for each file that is still filed, with its present place and that folder's class.
import { basename, dirname } from 'node:path';
import type { Decider } from '../../../shared/deciders';
import type { Language } from '../../../shared/calls';
import { shownClass } from '../../../shared/classes/class-paths';
import type { SpreadsheetFormat } from '../../../shared/documents';
import { readable } from '../../readers/names';
import { readingJournals, type TakenStep } from '../../store/files/journal';
import { groupBy } from '../../../shared/group-by';
import { dealCells } from '../export/field-cells';
import { rounded, toSpreadsheet, toWorkbook, type Cell } from '../export/spreadsheet';
import { createPacer, inSteps } from '../jobs/pacing';
import { REGISTER_MESSAGES } from './register-messages';
import { asItLies } from './planning/renamed';
import { exists } from './disk';
import { isFiled } from './ledger';
import { Whereabouts } from './whereabouts';

type Row = TakenStep & { model: string };
type Left = { path: string; reason: keyof (typeof REGISTER_MESSAGES)['en']['causes'] };

/**
 * The files of one filing or, without `journalPath`, of all into the target: a row for each that is still filed, even
 * if it was refiled, and the others, with those set aside, as `lost`.
 */
export async function readRegister(
  into: string,
  journalPath?: string,
): Promise<{ rows: Row[]; lost: Left[] }> {
  const journals = await inSteps(readingJournals(into));
  const whereabouts = new Whereabouts(into, journals);
  const { continued, replaced } = whereabouts.ledger;
  const all = groupBy(journals.flatMap(({ steps }) => steps).filter(isFiled), ({ hash }) => hash);
  const listed = new Set(replaced);
  const followers = new Set(continued.values());

  /** A file that was moved by hand is taken up, at another path, by the step that refiles it or removes its original. */
  async function nextOf(step: TakenStep): Promise<TakenStep | undefined> {
    if (continued.has(step) || (await whereabouts.pathOf(step))) return continued.get(step);
    return all
      .get(step.hash)!
      .find((later) => later.kind && later.at > step.at && !followers.has(later) && !listed.has(later));
  }

  const [rows, lost]: [Row[], Left[]] = [[], []];
  const pace = createPacer();
  for (const { steps, model } of journals.filter(({ path }) => path === (journalPath ?? path))) {
    for (const first of steps) {
      if (!isFiled(first) || listed.has(first)) continue;
      await pace();
      if (first.aside) {
        if (await exists(first.to)) lost.push({ path: first.to, reason: first.aside });
        continue;
      }
      let [last, move] = [first, first.move];
      for (let next; (next = await nextOf(last)); last = next) {
        listed.add(next);
        // A filing's own register says what that filing did. The later one's tells of the move.
        move ||= !journalPath && next.kind === 'remove-original';
      }
      const to = await whereabouts.pathOf(last);
      if (to) rows.push({ ...asItLies(into, last, to), from: first.from, move, model });
      else lost.push({ path: last.to, reason: 'lost' });
    }
  }
  return { rows, lost };
}

/** A class that came from a folder or cell was a person's choice too. */
const registered = (decidedBy: Decider): Exclude<Decider, 'source'> =>
  decidedBy === 'source' ? 'person' : decidedBy;

/** For programs: fixed English columns, and times in UTC. */
export function plainRegister(rows: Row[], format: SpreadsheetFormat): Promise<Buffer> {
  const header = ['old_path', 'new_path', 'class', 'confidence', 'model', 'decided_by', 'action', 'filed_at'];
  const cells = rows.map(({ from, to, label, confidence, model, decidedBy, move, at }) => [
    ...[readable(from), readable(to), shownClass(label), rounded(confidence), model],
    ...[registered(decidedBy), move ? 'moved' : 'copied', new Date(at).toISOString()],
  ]);
  return toSpreadsheet([header, ...cells], format);
}

/** As 2024-03-01 14:05. */
function localTime(at: number): string {
  const shifted = new Date(at - new Date(at).getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 16).replace('T', ' ');
}

/** For an office to hand in. A workbook has a second sheet, of what is not filed and why. */
export function officeRegister(
  rows: Row[],
  unfiled: Left[],
  format: SpreadsheetFormat,
  language: Language,
): Promise<Buffer> {
  const words = REGISTER_MESSAGES[language];
  const nameAndPlace = (path: string): Cell[] => [basename(path), dirname(path)].map(readable);
  const sorted = rows.toSorted((a, b) => (a.to < b.to ? -1 : 1));
  const filed = sorted.map(
    ({ particulars = {}, from, to, label, decidedBy, confidence, model, move, at }, i) => [
      ...[i + 1, particulars.title, particulars.number],
      ...[particulars.date, shownClass(label)],
      ...[...nameAndPlace(to), readable(from), words[registered(decidedBy)], rounded(confidence)],
      // A model that nobody named is known by its number.
      model.replace(/^#(\d+)$/, (_, number: string) => words.modelNumber(number)),
      ...[move ? words.moved : words.copied, localTime(at), ...dealCells(particulars)],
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
