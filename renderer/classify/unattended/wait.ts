const UNITS = [
  ['days', 24 * 60],
  ['hours', 60],
  ['minutes', 1],
] as const;

/** A time in the largest unit that it is a whole number of. */
export function waitName(minutes: number, t: (key: string, n: number) => string): string {
  const [unit, size] = UNITS.find(([, size]) => minutes % size === 0)!;
  return t(`unattended.${unit}`, minutes / size);
}
