import base64 from './assembly/products.ts?wasm';
import { compile, instantiate, place, SLACK } from './kernels';
import type { Vector } from './matrix';

/** Classes to a SIMD vector, and to one call of a kernel (one cache line of weights for each feature). */
export const LANES = 4;
export const PANEL = 16;

type Kernel = (vectors: number, weights: number, stride: number, lanes: number) => void;
type Kernels = { setRow: (indices: number, values: number, count: number) => void; dot: Kernel; add: Kernel };

const module = compile(base64);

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

  constructor(
    private readonly features: number,
    public width: number,
  ) {
    const { exports, arrays } = instantiate(module, {
      sums: [Float32Array, PANEL],
      steps: [Float32Array, PANEL],
      weights: [Float32Array, features * width],
      indices: [Uint32Array, features + SLACK],
      values: [Float32Array, features],
    });
    this.kernels = exports as Kernels;
    ({
      sums: this.sums,
      steps: this.steps,
      weights: this.weights,
      indices: this.indices,
      values: this.values,
    } = arrays);
  }

  /** Starts again from zero weights, at no more than the first width. */
  clear(width: number): void {
    this.width = width;
    this.weights.fill(0, 0, this.features * width);
    this.steps.fill(0);
  }

  load({ indices, values }: Vector): void {
    this.values.set(values);
    this.kernels.setRow(place(indices, this.indices), this.values.byteOffset, indices.length);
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
