/** The one value that all of these have. Two that differ leave it in doubt. */
export function agreed<T>(values: (T | undefined)[]): T | undefined {
  const given = values.filter((value) => value !== undefined);
  return new Set(given.map((value) => JSON.stringify(value))).size === 1 ? given[0] : undefined;
}
