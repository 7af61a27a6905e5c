import base64 from '../assembly/dense.ts?wasm';
import { compile } from './kernels';
import { range, type Matrix } from './matrix';

/** A dense matrix, stored row after row. */
export interface Dense {
  rows: number;
  columns: number;
  values: Float32Array;
}

export function zeros(rows: number, columns: number): Dense {
  return { rows, columns, values: new Float32Array(rows * columns) };
}

/** A view, which shares the matrix's values. */
export function denseRow({ columns, values }: Dense, row: number): Float32Array {
  return values.subarray(row * columns, (row + 1) * columns);
}

/** A view of the rows from `first` up to `end`. */
export function denseRows({ columns, values }: Dense, first: number, end: number): Dense {
  return { rows: end - first, columns, values: values.subarray(first * columns, end * columns) };
}

export function pickRows(matrix: Dense, rows: ArrayLike<number>): Dense {
  const out = zeros(rows.length, matrix.columns);
  for (let i = 0; i < rows.length; i++) denseRow(out, i).set(denseRow(matrix, rows[i]!));
  return out;
}

export function firstColumns(matrix: Dense, columns: number): Dense {
  const out = zeros(matrix.rows, Math.min(columns, matrix.columns));
  for (let row = 0; row < out.rows; row++)
    denseRow(out, row).set(denseRow(matrix, row).subarray(0, out.columns));
  return out;
}

export function transpose({ rows, columns, values }: Dense): Dense {
  const out = zeros(columns, rows);
  for (let row = 0; row < rows; row++)
    for (let column = 0; column < columns; column++)
      out.values[column * rows + row] = values[row * columns + column]!;
  return out;
}

/** Scales a vector to length 1, in place. A vector of zeros stays so. */
export function normalise(values: Float32Array): void {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i]! * values[i]!;
  const scale = sum && 1 / Math.sqrt(sum);
  for (let i = 0; i < values.length; i++) values[i]! *= scale;
}

/** Leaves in `values` that share of itself, and the rest of `others`. */
export function blend(values: Float32Array, others: Float32Array, share: number): void {
  for (let i = 0; i < values.length; i++) values[i] = share * values[i]! + (1 - share) * others[i]!;
}

/** In place. */
export function normaliseRows(matrix: Dense): Dense {
  for (let row = 0; row < matrix.rows; row++) normalise(denseRow(matrix, row));
  return matrix;
}

export function columnMeans({ rows, columns, values }: Dense): Float64Array {
  const means = new Float64Array(columns);
  for (let at = 0; at < values.length; at += columns)
    for (let column = 0; column < columns; column++) means[column]! += values[at + column]!;
  return means.map((sum) => sum / rows);
}

/** Subtracts each column's mean, in place. */
export function centre(matrix: Dense): Dense {
  const { columns, values } = matrix;
  const means = columnMeans(matrix);
  for (let at = 0; at < values.length; at += columns)
    for (let column = 0; column < columns; column++) values[at + column]! -= means[column]!;
  return matrix;
}

/** The same values as sparse rows. */
export function asMatrix({ rows, columns, values }: Dense): Matrix {
  const indices = new Uint32Array(values.length);
  for (let at = 0, row = range(columns); at < indices.length; at += columns) indices.set(row, at);
  return { offsets: range(rows + 1).map((row) => row * columns), indices, values, columns };
}

/** Matrices of as many rows side by side, each scaled so that its rows' squared lengths are multiplied by its weight. */
export function sideBySide(parts: [matrix: Dense, weight: number][]): Dense {
  const out = zeros(
    parts[0]![0].rows,
    parts.reduce((sum, [{ columns }]) => sum + columns, 0),
  );
  let first = 0;
  for (const [{ columns, values }, weight] of parts) {
    const scale = Math.sqrt(weight);
    for (let row = 0; row < out.rows; row++)
      for (let i = 0; i < columns; i++)
        out.values[row * out.columns + first + i] = scale * values[row * columns + i]!;
    first += columns;
  }
  return out;
}

interface Kernel {
  memory: WebAssembly.Memory;
  multiply: (...addressesAndSizes: number[]) => void;
}

const PAGE_FLOATS = 16_384;
/** Scratch space of the thread, which grows to the largest product so far. */
let kernel: Kernel | undefined;

function kernelWithRoomFor(floats: number): Kernel {
  if (!kernel) {
    const memory = new WebAssembly.Memory({ initial: 1 });
    const { exports } = new WebAssembly.Instance(compile(base64), { env: { memory } });
    kernel = { memory, multiply: exports.multiply as Kernel['multiply'] };
  }
  const { memory } = kernel;
  memory.grow(Math.max(0, Math.ceil((floats - memory.buffer.byteLength / 4) / PAGE_FLOATS)));
  return kernel;
}

export function multiply(a: Dense, b: Dense): Dense {
  // The kernel works in tiles of 2 × 16. What it finds beyond the matrices' edges is not copied back.
  const [rows, width] = [a.rows + (a.rows % 2), 16 * Math.ceil(b.columns / 16)];
  const productAt = b.rows * width;
  const aAt = productAt + rows * width;
  const { memory, multiply } = kernelWithRoomFor(aAt + rows * a.columns);
  const floats = new Float32Array(memory.buffer);
  floats.set(a.values, aAt);
  for (let row = 0; row < b.rows; row++) floats.set(denseRow(b, row), row * width);
  multiply(4 * aAt, 0, 4 * productAt, rows, a.columns, width);
  const product = zeros(a.rows, b.columns);
  for (let row = 0, at = productAt; row < a.rows; row++, at += width)
    product.values.set(floats.subarray(at, at + b.columns), row * b.columns);
  return product;
}
