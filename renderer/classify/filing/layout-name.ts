import { partsIn, spellDate } from '../../../shared/classes/date-folders';
import { DEFAULT_LAYOUT } from '../../../shared/filing';

const EXAMPLE_DATE = { year: 2024, month: 3, day: 1 };

type Translate = (key: string, values: Record<string, string>) => string;

/** A layout as a pattern: Class / Year. A date in any but the plain spelling gets an example: Year (like 2024年度). */
export function layoutName(layout: string, t: Translate): string {
  function levelName(level: string): string {
    const parts = level === DEFAULT_LAYOUT ? ['class'] : partsIn(level);
    if (!parts.length) return level;
    // A folder such as 2024-03 is a month's.
    const part = parts.at(-1)!;
    const name = t(`filing.levels.${part}`, {});
    return level === `{${part}}`
      ? name
      : t('filing.spelled', { level: name, example: spellDate(level, EXAMPLE_DATE)! });
  }
  return layout.split('/').map(levelName).join(' / ');
}
