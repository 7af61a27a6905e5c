import base64 from '../assembly/numbers.ts?wasm';
import { compile, instantiate, place, SLACK } from '../math/kernels';

/** Where rows of term numbers are written, with the terms' counts. */
export interface Rows {
  indices: Uint32Array;
  counts: Uint16Array;
}

type Kernels = Record<
  'start' | 'index' | 'lookUp' | 'countRow' | 'renumber' | 'arrange',
  (...addressesAndSizes: number[]) => number
>;

const module = compile(base64);
/** A longer row is taken in pieces. */
const PIECE = 2 ** 16;
/** The table starts with this many cache lines, and doubles when they hold six terms each. */
const FIRST_LINES = 2 ** 16;
const BUCKETS = 512;

/**
 * Terms numbered from 1, a document at a time. The rows that it writes count from 0, and have their terms roughly in
 * order, so that every later pass walks its tables one way.
 */
export class Numbering {
  /** By number. */
  readonly keys: Uint32Array;
  readonly frequencies: Uint32Array;
  size = 0;
  private readonly kernels: Kernels;
  private readonly scratch: Record<'row' | 'numbers' | 'missed' | 'starts' | 'indices', Uint32Array> &
    Record<'rowCounts' | 'counts', Uint16Array>;

  /** Room that is never used costs no memory. */
  constructor(private readonly limit: number) {
    const lines = 2 ** Math.ceil(Math.log2(limit / 6 + 1));
    const { exports, arrays } = instantiate(module, {
      table: [Uint32Array, 16 * lines],
      keys: [Uint32Array, limit + 1],
      frequencies: [Uint32Array, limit + 1],
      starts: [Uint32Array, BUCKETS],
      row: [Uint32Array, PIECE + SLACK],
      numbers: [Uint32Array, PIECE + SLACK],
      missed: [Uint32Array, PIECE],
      indices: [Uint32Array, PIECE + SLACK],
      rowCounts: [Uint16Array, PIECE + SLACK],
      counts: [Uint16Array, PIECE + SLACK],
    });
    const { table, keys, frequencies } = arrays;
    [this.kernels, this.scratch, this.keys, this.frequencies] = [
      exports as Kernels,
      arrays,
      keys,
      frequencies,
    ];
    this.kernels.start(
      table.byteOffset,
      Math.min(lines, FIRST_LINES),
      keys.byteOffset,
      frequencies.byteOffset,
    );
  }

  /** Numbers a vocabulary in its order. */
  static of(keys: Uint32Array): Numbering {
    const numbering = new Numbering(keys.length);
    numbering.keys.set(keys, 1);
    numbering.kernels.index((numbering.size = keys.length));
    return numbering;
  }

  /** Writes a document's known terms to `out` from position `at`, and returns the position after them. */
  writeKnown(keys: Uint32Array, counts: Uint16Array, out: Rows, at: number): number {
    for (let start = 0; start < keys.length; start += PIECE) {
      const numbers = this.lookUp(keys.subarray(start, start + PIECE), 0);
      at = this.arrange(numbers.byteOffset, counts.subarray(start, start + PIECE), out, at);
    }
    return at;
  }

  /** Counts a document's terms, adding new ones up to the limit, and writes their numbers to `out` from `at`. */
  meet(keys: Uint32Array, out: Uint32Array, at: number): void {
    for (let start = 0; start < keys.length; start += PIECE) {
      const numbers = this.lookUp(keys.subarray(start, start + PIECE), at % SLACK);
      this.kernels.countRow(numbers.byteOffset, numbers.length);
      out.set(numbers, at + start);
    }
  }

  /** As `writeKnown`, from the numbers that `meet` gave, once `frequencies` holds each one's new number or 0. */
  writeRenumbered(numbers: Uint32Array, counts: Uint16Array, out: Rows, at: number): number {
    for (let start = 0; start < numbers.length; start += PIECE) {
      const piece = numbers.subarray(start, start + PIECE);
      const pieceAt = place(piece, this.scratch.row);
      this.kernels.renumber(pieceAt, piece.length, this.frequencies.byteOffset);
      at = this.arrange(pieceAt, counts.subarray(start, start + PIECE), out, at);
    }
    return at;
  }

  /** `skip` aligns the numbers as they will be where they are copied to, for the reason that `place` gives. */
  private lookUp(keys: Uint32Array, skip: number): Uint32Array {
    const { row, missed } = this.scratch;
    const numbers = this.scratch.numbers.subarray(skip, skip + keys.length);
    this.size = this.kernels.lookUp(
      place(keys, row),
      keys.length,
      numbers.byteOffset,
      missed.byteOffset,
      this.limit,
    );
    return numbers;
  }

  private arrange(numbersAt: number, rowCounts: Uint16Array, out: Rows, at: number): number {
    const { scratch } = this;
    const skip = at % SLACK;
    const kept = this.kernels.arrange(
      numbersAt,
      place(rowCounts, scratch.rowCounts),
      rowCounts.length,
      scratch.starts.byteOffset,
      scratch.indices.byteOffset + 4 * skip,
      scratch.counts.byteOffset + 2 * skip,
    );
    out.indices.set(scratch.indices.subarray(skip, skip + kept), at);
    out.counts.set(scratch.counts.subarray(skip, skip + kept), at);
    return at + kept;
  }
}
