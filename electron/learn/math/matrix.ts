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

/** Rows of unit length that are worked out whenever they are read, so that none is held. Each reuses the last one's arrays. */
export interface LazyMatrix {
  columns: number;
  readRow: (row: number) => Vector;
}

/** The rows of a matrix to learn from. `labels` is indexed by row, like the matrix. */
export interface Examples {
  rows: Uint32Array;
  labels: Uint16Array;
  /** Only where some row has several classes: all of each row's, starting with the one in `labels`. */
  labelSets?: number[][];
  classCount: number;
}

export function examplesOf(
  { labels, labelSets, classCount }: Omit<Examples, 'rows'>,
  rows: Uint32Array,
): Examples {
  return { rows, labels, labelSets, classCount };
}

export function rowOf(matrix: Matrix | LazyMatrix, row: number): Vector {
  if ('readRow' in matrix) return matrix.readRow(row);
  const start = matrix.offsets[row];
  const end = matrix.offsets[row + 1];
  return { indices: matrix.indices.subarray(start, end), values: matrix.values.subarray(start, end) };
}

export function squaredLength(matrix: Matrix | LazyMatrix, row: number): number {
  if ('readRow' in matrix) return 1;
  const { offsets, values } = matrix;
  let sum = 0;
  for (let i = offsets[row]!, end = offsets[row + 1]!; i < end; i++) sum += values[i]! * values[i]!;
  return sum;
}

export function sumRows(matrix: Matrix, rows: number[]): Float64Array {
  const sum = new Float64Array(matrix.columns);
  for (const row of rows) {
    const { indices, values } = rowOf(matrix, row);
    for (let i = 0; i < indices.length; i++) sum[indices[i]!]! += values[i]!;
  }
  return sum;
}

/** A row with several classes is a member of each. */
export function rowsByClass({ rows, labels, labelSets, classCount }: Examples): number[][] {
  const members = Array.from({ length: classCount }, (): number[] => []);
  for (const row of rows) for (const k of labelSets?.[row] ?? [labels[row]!]) members[k]!.push(row);
  return members;
}

export function classSizesOf(examples: Examples): number[] {
  return rowsByClass(examples).map((members) => members.length);
}

/** 0, 1, … count − 1 */
export function range(count: number): Uint32Array {
  const numbers = new Uint32Array(count);
  for (let i = 0; i < count; i++) numbers[i] = i;
  return numbers;
}

/** The position of the largest value; the first, if several are equal. */
export function argmax(values: ArrayLike<number>): number {
  let best = 0;
  for (let i = 1; i < values.length; i++) if (values[i]! > values[best]!) best = i;
  return best;
}

/** The positions of the `count` largest values, largest first; of equals, the earlier first. */
export function bestOf(values: Float32Array, count: number): number[] {
  const best: number[] = [];
  for (let i = 0; i < values.length; i++) {
    let at = best.length;
    for (; at > 0 && values[best[at - 1]!]! < values[i]!; at--) if (at < count) best[at] = best[at - 1]!;
    if (at < count) best[at] = i;
  }
  return best;
}
