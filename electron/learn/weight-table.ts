import base64 from './assembly/kernels.ts?wasm';
import type { Vector } from './matrix';

/** Classes to a SIMD vector, and to one call of a kernel (one cache line of weights for each feature). */
export const LANES = 4;
export const PANEL = 16;

type Kernel = (
  weights: number,
  stride: number,
  active: number,
  indices: number,
  values: number,
  count: number,
  lanes: number,
) => void;

const kernels = new WebAssembly.Module(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
const PAGE_BYTES = 65_536;
const PANEL_BYTES = 4 * PANEL;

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
  private readonly kernels: { dot: Kernel; add: Kernel };
  private readonly weightsAt = 2 * PANEL_BYTES;
  private readonly indicesAt: number;
  private readonly valuesAt: number;
  private readonly stride: number;
  private count = 0;

  constructor(features: number, width: number) {
    this.stride = 4 * width;
    // The spare panel lets a vector read past the last class of the last feature.
    this.indicesAt = this.weightsAt + features * this.stride + PANEL_BYTES;
    this.valuesAt = this.indicesAt + 4 * features;
    const memory = new WebAssembly.Memory({
      initial: Math.ceil((this.valuesAt + 4 * features) / PAGE_BYTES),
    });
    this.kernels = new WebAssembly.Instance(kernels, { env: { memory } }).exports as WeightTable['kernels'];
    this.sums = new Float32Array(memory.buffer, 0, PANEL);
    this.steps = new Float32Array(memory.buffer, PANEL_BYTES, PANEL);
    this.weights = new Float32Array(memory.buffer, this.weightsAt, features * width);
    this.indices = new Uint32Array(memory.buffer, this.indicesAt, features);
    this.values = new Float32Array(memory.buffer, this.valuesAt, features);
  }

  load(row: Vector): void {
    this.indices.set(row.indices);
    this.values.set(row.values);
    this.count = row.indices.length;
  }

  /** Scores the loaded row for the panel of classes that starts at `firstClass`. */
  dot(active: number, firstClass = 0): void {
    const weights = this.weightsAt + 4 * firstClass;
    this.kernels.dot(weights, this.stride, active, this.indicesAt, this.valuesAt, this.count, 0);
  }

  /** Adds the loaded row, times `steps`, to the first panel. The width must be a multiple of LANES. */
  add(active: number): void {
    this.kernels.add(
      this.weightsAt,
      this.stride,
      active,
      this.indicesAt,
      this.valuesAt,
      this.count,
      PANEL_BYTES,
    );
  }
}
