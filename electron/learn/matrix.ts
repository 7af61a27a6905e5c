/** A sparse vector. No index occurs twice. */
export interface Vector {
  indices: Uint32Array;
  values: Float32Array;
}

/** Compressed sparse rows: row r lies at offsets[r] up to offsets[r + 1]. */
export interface Matrix extends Vector {
  offsets: Uint32Array;
  columns: number;
}

/** The rows of a matrix to learn from. `labels` is indexed by row, like the matrix. */
export interface Examples {
  rows: Uint32Array;
  labels: Uint16Array;
  classCount: number;
}

export function rowOf(matrix: Matrix, row: number): Vector {
  const start = matrix.offsets[row];
  const end = matrix.offsets[row + 1];
  return { indices: matrix.indices.subarray(start, end), values: matrix.values.subarray(start, end) };
}

export function rowsByClass({ rows, labels, classCount }: Examples): number[][] {
  const members = Array.from({ length: classCount }, (): number[] => []);
  for (const row of rows) members[labels[row]!]!.push(row);
  return members;
}

export function classSizesOf(examples: Examples): number[] {
  return rowsByClass(examples).map((members) => members.length);
}

/** 0, 1, … count − 1 */
export function range(count: number): Uint32Array {
  return new Uint32Array(count).map((_, index) => index);
}

/** The position of the largest value; the first, if several are equal. */
export function argmax(values: ArrayLike<number>): number {
  let best = 0;
  for (let i = 1; i < values.length; i++) if (values[i]! > values[best]!) best = i;
  return best;
}
