import { MAX_SWEEP, NUMBERS, type SweptOption } from '../train/methods';

export interface Sweep {
  /** In rising order. */
  values: number[];
  /** The first item that is no value of the option, or one too many. */
  refused?: string;
  /** The two ways to write it, if it was refused because it could be one number or two. */
  readings?: { one: string; two: string };
}

/** Such as 1,500 or 12,500. A pair such as 100,500 is taken for two values, since no sweep is of one so large. */
const THOUSANDS = /(?<![\d.])\d{1,2},\d{3}(?![\d.])/;

/** Three or more rising numbers with only commas between them, such as 50,100,200. One that opens with a single digit may still be 1,500,3000. */
function isPlainList(run: string): boolean {
  const values = run.split(',').filter(Boolean).map(Number);
  return (
    values.length > 2 && !/^\d,\d{3},/.test(run) && values.every((value, i) => !i || value > values[i - 1]!)
  );
}

/** Numbers as people type them. */
export function parseSweep(typed: string, option: SweptOption): Sweep {
  const { least, most, isWhole } = NUMBERS[option];
  const runs = typed.normalize('NFKC').split(/[\s;、]+/);
  const items = runs.flatMap((run) => run.split(',')).filter(Boolean);
  const refused = items.find((item, i) => {
    // "2,000" would otherwise be read as 2 and 0, and "2,050" as 2 and 50.
    const value = /^(0|[1-9]\d*)?(\.\d+)?$/.test(item) ? Number(item) : NaN;
    return i >= MAX_SWEEP || !(value >= least && value <= most) || (isWhole && !Number.isInteger(value));
  });
  if (refused !== undefined) return { values: [], refused };

  for (const run of runs.filter((run) => !isPlainList(run))) {
    const [pair] = THOUSANDS.exec(run) ?? [];
    if (pair && Number(pair.replace(',', '')) <= most)
      return {
        values: [],
        refused: pair,
        readings: { one: pair.replace(',', ''), two: pair.replace(',', ', ') },
      };
  }
  return { values: [...new Set(items.map(Number))].sort((a, b) => a - b) };
}
