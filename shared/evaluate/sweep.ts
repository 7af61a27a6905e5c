import { MAX_SWEEP, NUMBERS, type SweptOption } from '../train/methods';

/** Numbers as people type them, in rising order. `refused` is the first that is no value of the option, or one too many. */
export function parseSweep(typed: string, option: SweptOption): { values: number[]; refused?: string } {
  const { least, most, isWhole } = NUMBERS[option];
  const items = typed
    .normalize('NFKC')
    .split(/[\s,;、]+/)
    .filter(Boolean);
  const refused = items.find((item, i) => {
    // "2,000" would otherwise be read as 2 and 0, and "2,050" as 2 and 50.
    const value = /^(0|[1-9]\d*)?(\.\d+)?$/.test(item) ? Number(item) : NaN;
    return i >= MAX_SWEEP || !(value >= least && value <= most) || (isWhole && !Number.isInteger(value));
  });
  return refused === undefined
    ? { values: [...new Set(items.map(Number))].sort((a, b) => a - b) }
    : { values: [], refused };
}
