import base64 from '../assembly/products.ts?wasm';
import { compile, instantiate, place, SLACK, type Scratch } from './kernels';
import { rowOf, type LazyMatrix, type Matrix, type Vector } from './matrix';

/** Classes to a SIMD vector, and to one call of a kernel (one cache line of weights for each feature). */
export const LANES = 4;
export const PANEL = 16;

type Kernel = (vectors: number, weights: number, stride: number, lanes: number) => void;
type Kernels = { setRow: (indices: number, values: number, count: number) => void; dot: Kernel; add: Kernel };

const module = compile(base64);
/** A matrix up to this size is copied in once; a larger one a row at a time, which is slower but takes no memory. */
const MAX_HELD_ENTRIES = 2 ** 22;

/** The mask of vectors that covers the first `classes` classes of a panel. */
export function vectorMask(classes: number): number {
  return (1 << Math.ceil(Math.min(classes, PANEL) / LANES)) - 1;
}

/** Weights laid out [feature][class] in WebAssembly memory, with room for the row that the kernels work on. */
export class WeightTable {
  readonly weights: Float32Array;
  /** What `dot` found. */
  readonly sums: Float32Array;
  /** What `add` multiplies the row by. */
  readonly steps: Float32Array;
  private readonly indices: Uint32Array;
  private readonly values: Float32Array;
  private readonly kernels: Kernels;
  private readonly held?: { matrix: Matrix; indicesAt: number; valuesAt: number };

  /** `matrix` is one whose rows will be loaded again and again. A table in `scratch` does not start at zero. */
  constructor(
    private readonly features: number,
    public width: number,
    matrix?: Matrix | LazyMatrix,
    scratch?: Scratch,
  ) {
    const small =
      matrix && 'values' in matrix && matrix.values.length <= MAX_HELD_ENTRIES ? matrix : undefined;
    const entries = small?.values.length ?? 0;
    const { exports, arrays } = instantiate(
      module,
      {
        sums: [Float32Array, PANEL],
        steps: [Float32Array, PANEL],
        weights: [Float32Array, features * width],
        indices: [Uint32Array, features + SLACK],
        values: [Float32Array, features],
        allIndices: [Uint32Array, entries + SLACK],
        allValues: [Float32Array, entries],
      },
      scratch,
    );
    this.kernels = exports as Kernels;
    ({
      sums: this.sums,
      steps: this.steps,
      weights: this.weights,
      indices: this.indices,
      values: this.values,
    } = arrays);
    if (!small) return;
    arrays.allValues.set(small.values);
    const indicesAt = place(small.indices.subarray(0, entries), arrays.allIndices);
    this.held = { matrix: small, indicesAt, valuesAt: arrays.allValues.byteOffset };
  }

  /** Starts again from zero weights, at no more than the first width. */
  clear(width: number): void {
    this.width = width;
    this.weights.fill(0, 0, this.features * width);
    this.steps.fill(0);
  }

  /** Writes its first `size` classes to `out`, which is laid out alike for all classes, from the class `first`. */
  copyTo(out: Float32Array, first: number, size: number): void {
    const { weights, width } = this;
    const classCount = out.length / this.features;
    for (let from = 0, to = first; to < out.length; from += width, to += classCount)
      for (let k = 0; k < size; k++) out[to + k] = weights[from + k]!;
  }

  load({ indices, values }: Vector): void {
    this.values.set(values);
    this.kernels.setRow(place(indices, this.indices), this.values.byteOffset, indices.length);
  }

  loadRow(matrix: Matrix | LazyMatrix, row: number): void {
    const { held } = this;
    if (held?.matrix !== matrix) return this.load(rowOf(matrix, row));
    const { offsets } = held.matrix;
    const start = offsets[row]!;
    this.kernels.setRow(held.indicesAt + 4 * start, held.valuesAt + 4 * start, offsets[row + 1]! - start);
  }

  /** Scores the loaded row for the vectors in `mask`, in the panel of classes that starts at `firstClass`. */
  dot(mask: number, firstClass = 0): void {
    this.run(this.kernels.dot, mask, firstClass, this.sums);
  }

  /** Adds the loaded row, times `steps`, to the first panel. The width must be a multiple of LANES. */
  add(mask: number): void {
    this.run(this.kernels.add, mask, 0, this.steps);
  }

  /** Takes in every vector from the mask's lowest to its highest. */
  private run(kernel: Kernel, mask: number, firstClass: number, lanes: Float32Array): void {
    const first = 31 - Math.clz32(mask & -mask);
    const weights = this.weights.byteOffset + 4 * (firstClass + LANES * first);
    kernel(32 - Math.clz32(mask) - first, weights, 4 * this.width, lanes.byteOffset + 4 * LANES * first);
  }
}
