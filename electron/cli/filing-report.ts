// What `guilei file` prints: a line for each file, and then a summary.
import { isYearInDoubt, type StayingCause } from '../../shared/filing';
import { readable } from '../readers/names';
import { isFiled } from '../service/filing/ledger';
import type { Plan, Planned } from '../service/filing/planning/plan';
import type { Journal } from '../store/files/journal';
import { counted, print, printJson } from './print';

const STAYING: Record<StayingCause, string> = {
  unsure: 'unsure',
  unreadable: 'unreadable',
  'left-out': 'left out',
  'filed-before': 'filed there before',
  copy: 'identical to another',
  version: 'with a newer version',
  'in-target': 'in the class folders already',
  'several-folders': 'of a class that has several folders there',
  changed: 'changed or moved while being classified',
  downloading: 'still being downloaded',
  failed: 'could not be opened',
};

const DATE_SOURCES = { name: 'its name', text: 'its text', file: 'the file’s date', person: 'a person' };

type Printed = Pick<
  Planned,
  | 'from'
  | 'to'
  | 'label'
  | 'confidence'
  | 'decidedBy'
  | 'date'
  | 'otherYear'
  | 'isYearFar'
  | 'isYearGuessed'
  | 'aside'
  | 'copyOf'
>;

function noteOn({ date, otherYear, isYearFar, isYearGuessed, aside, copyOf }: Printed): string {
  if (aside) return `  (${aside === 'copy' ? 'a copy' : 'an older version'} of ${readable(copyOf!.path)})`;
  if (!date) return '';
  const notes = [`year from ${DATE_SOURCES[date.source]}`];
  if (otherYear) notes.push(`its ${date.source === 'name' ? 'text' : 'name'} says ${otherYear}`);
  if (isYearGuessed) notes.push('which only mentions it');
  if (isYearFar) notes.push('far from the target’s years');
  return `  (${notes.join('; ')})`;
}

export function printSteps(steps: Printed[], json?: boolean): void {
  for (const step of steps) {
    const { from, to, label, confidence, decidedBy, date, otherYear, isYearFar, isYearGuessed } = step;
    const dating = { year: date?.year, yearFrom: date?.source, otherYear, yearIsFar: isYearFar || undefined };
    if (json)
      printJson({
        from,
        to,
        label,
        confidence,
        decidedBy,
        ...dating,
        yearIsGuessed: isYearGuessed,
        setAside: step.aside,
        copyOf: step.copyOf?.path,
      });
    else print(`${readable(from)}  →  ${readable(to)}${noteOn(step)}`);
  }
}

export function describeFiling(
  { steps, staying, into }: Plan,
  journal: Journal | undefined,
  { move, apply }: { move?: boolean; apply?: boolean },
): string {
  const stays = Object.entries(STAYING).flatMap(([cause, words]) => {
    const count = staying.filter(({ reason }) => reason === cause).length;
    return count ? `${count} ${words}` : [];
  });
  const filed = journal?.steps.filter(isFiled);
  const linked = filed ? filed.filter((step) => !step.move) : steps.filter(({ isLinked }) => isLinked);
  const copies = move ? linked.length : 0;
  const aside = (filed ?? steps).filter(({ aside }) => aside);
  const files = counted((filed ?? steps).length - copies - aside.length, 'file');
  const also = copies ? `, and ${apply ? 'copied' : 'copy'} ${copies} reached through a link` : '';
  const several = steps.filter(({ hasSeveralLabels }) => hasSeveralLabels).length;
  const doubtful = steps.filter(isYearInDoubt).length;
  return [
    apply
      ? `${move ? 'Moved' : 'Copied'} ${files}${also}.`
      : `Would ${move ? 'move' : 'copy'} ${files}${also}; add --apply to do it.`,
    ...(aside.length
      ? [
          `Copies and older versions ${apply ? 'set' : 'to set'} aside in “${aside[0]!.folder[0]}”: ${aside.length}.`,
        ]
      : []),
    ...(several
      ? [`A file with several classes goes to the folder of its likeliest: ${several} of these.`]
      : []),
    ...(doubtful ? [`Check the year of ${counted(doubtful, 'file')}, as noted above.`] : []),
    ...(stays.length ? [`Staying: ${stays.join(', ')}.`] : []),
    ...(journal ? [`To take it back, run guilei undo on “${into}”.`] : []),
  ].join('\n');
}
