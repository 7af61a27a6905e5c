// A layout says which folders lie between the target and a filed file, such as {class}/{year}.
import {
  dateFolder,
  isDatePlaceholder,
  partsIn,
  spellDate,
  type DateParts,
} from '../../../../shared/classes/date-folders';
import { GuileiError } from '../../../../shared/errors';
import { AUTO_LAYOUT } from '../../../../shared/filing';

export const CLASS = '{class}';

const levelsIn = (layout: string): string[] => layout.split('/');

/** A layout as typed, in its one spelling. Refuses one that names no class or could lead out of the target. */
export function parseLayout(typed: string): string {
  const levels = typed
    .normalize('NFKC')
    .trim()
    .replace(/[/\\]$/, '')
    .split(/[/\\]/)
    .map((level) => level.trim().replace(/\{[^{}]*\}/g, (name) => name.toLowerCase().replaceAll(' ', '')));
  const layout = levels.join('/');
  const isValid = (level: string): boolean =>
    level === CLASS ||
    !/^\.*$|[{}:]/.test(
      level.replace(/\{([^{}]*)\}/g, (all, name: string) => (isDatePlaceholder(name) ? '0' : all)),
    );
  if (layout !== AUTO_LAYOUT && !(levels.includes(CLASS) && levels.every(isValid)))
    throw new GuileiError('bad-layout', { layout: typed, placeholder: CLASS, example: `${CLASS}/{year}` });
  return layout;
}

export const needsDate = (layout: string): boolean => partsIn(layout).length > 0;

/** Whether it has folders of its own wording, which are neither classes nor dates. */
export function hasOwnFolders(layout: string): boolean {
  const isDate = (level: string): boolean =>
    /^\{[^{}]*\}$/.test(level) || Boolean(dateFolder(spellDate(level, { year: 2000, month: 1, day: 1 })!));
  return layout !== AUTO_LAYOUT && !levelsIn(layout).every(isDate);
}

/** One level of a file's folder: a name, or a date that the target may already spell in a way of its own. */
export type Level = { name: string } | { template: string; date: DateParts };

/** Each {class} takes one level of the class, and the last takes all that remain. */
export function expandLayout(layout: string, classLevels: string[], date: DateParts = {}): Level[] {
  const templates = levelsIn(layout);
  const remaining = [...classLevels];
  let hasYear = false;
  return templates.flatMap((template, i): Level[] => {
    if (template.endsWith(CLASS)) {
      const isLast = i === templates.findLastIndex((other) => other.endsWith(CLASS));
      const levels: Level[] = remaining.splice(0, isLast ? Infinity : 1).map((name) => ({ name }));
      // A target may name the year and the class in one folder, such as 2024年会议纪要.
      const year = template.slice(0, -CLASS.length);
      if (year && levels[0] && 'name' in levels[0])
        levels[0] = { name: spellDate(year, date)! + levels[0].name };
      return levels;
    }
    if (!needsDate(template)) return [{ name: template }];
    // A month is never made up: a document that names only its year lies in the year's folder.
    const known = spellDate(template, date) ? template : hasYear ? undefined : '{year}';
    hasYear ||= known?.includes('{year') ?? false;
    return known ? [{ template: known, date }] : [];
  });
}
