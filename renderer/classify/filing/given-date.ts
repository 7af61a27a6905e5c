import { yearAndMonth, type FilingDate } from '../../../shared/filing';

/** A date that a person types for a document, in place of the one that was found. */
export type GivenDate = Pick<FilingDate, 'year' | 'month'>;

/** Takes `2024`, `2024年度`, `2024-03`, `2024年3月` and the like. `20243` is a slip, and not March. */
export function parseGivenDate(typed: string): GivenDate | undefined {
  const [, year, month] =
    /^(\d{4})(?:(?:[-./年 ]+|(?=\d\d))(\d\d?)月?|年度?)?$/.exec(typed.normalize('NFKC').trim()) ?? [];
  return yearAndMonth.safeParse({ year: Number(year), month: month && Number(month) }).data;
}
