type Values = ArrayLike<number>;

export function sum(values: Values): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i]!;
  return total;
}

/** 0 for no values. */
export const mean = (values: Values): number => sum(values) / (values.length || 1);

export function varianceOf(values: Values): number {
  const centre = mean(values);
  let squares = 0;
  for (let i = 0; i < values.length; i++) squares += (values[i]! - centre) ** 2;
  return squares / (values.length || 1);
}

/** How many equal groups would be as mixed as groups of these sizes: e to the entropy. 1 for none. */
export function perplexityOf(sizes: number[]): number {
  const total = sum(sizes);
  return Math.exp(sum(sizes.map((size) => (size / total) * Math.log(total / size))));
}
