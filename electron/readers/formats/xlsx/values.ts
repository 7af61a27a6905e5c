// A workbook's numbers, dates and truth values, as a person sees them.
import { SSF } from '@e965/xlsx';
import type { Value } from '../../tables/sheet';

interface NumberFormats {
  format(format: string, value: number, options: { date1904: boolean }): string;
  is_date(format: string): boolean;
  get_table(): Record<number, string | undefined>;
}
const formats = SSF as NumberFormats;

/** This format stands for the reader's own way of writing dates. */
const LOCAL_DATE = 'm/d/yy';
const BUILT_IN = Object.entries(formats.get_table()).filter(([id]) => Number(id) < 50);
const EAST_ASIAN_TIMES = [32, 33, 34, 35, 55, 56];

/** A workbook names Excel's own formats only by number. Those from 27 to 36 and 50 to 58 depend on its language. */
export function builtInFormat(id: number): string {
  if (EAST_ASIAN_TIMES.includes(id)) return 'h:mm:ss';
  if ((id >= 27 && id <= 36) || (id >= 50 && id <= 58)) return LOCAL_DATE;
  return BUILT_IN.find(([known]) => Number(known) === id)?.[1] ?? 'General';
}

/** Where WPS puts a picture in a cell, the cell's text is the formula that shows it. */
export const withoutPicture = (text: string): string =>
  /^=(_xlfn\.)?DISPIMG\("[^"]*"[,;] ?\d\)$/.test(text) ? '' : text;

export const truthValue = (value: boolean): Value => ({
  value,
  format: 'General',
  text: value ? 'TRUE' : 'FALSE',
});

/** Excel's general format would show a long number as 1.2E+17. Rounding keeps a sum from showing as 0.30000000000000004. */
function generalText(value: number): string {
  const text = String(value);
  return text.length <= 15 || Number.isInteger(value) ? text : String(Number(value.toPrecision(15)));
}

function formatted(value: number, format: string, date1904: boolean): Value {
  const show = (as: string): string => {
    try {
      return formats.format(as, value, { date1904 }).trim() || generalText(value);
    } catch {
      return generalText(value);
    }
  };
  // A format with [h] shows a length of time.
  if (!formats.is_date(format) || /\[[hms]+\]/i.test(format)) return { value, format, text: show(format) };
  const date = show(value < 1 ? 'hh:mm:ss' : Number.isInteger(value) ? 'yyyy-mm-dd' : 'yyyy-mm-dd hh:mm:ss');
  return { value, format, date, text: format.startsWith(LOCAL_DATE) ? date : show(format) };
}

/** Formatting is slow and dates repeat, so each is formatted once. Some workbooks count their days from 1904. */
export function numberReader(date1904: boolean): (value: number, format: string) => Value {
  const known = new Map<string, Map<number, Value>>();
  return (value, format) => {
    if (format === 'General') return { value, format, text: generalText(value) };
    const values = known.get(format) ?? known.set(format, new Map()).get(format)!;
    return values.get(value) ?? values.set(value, formatted(value, format, date1904)).get(value)!;
  };
}
