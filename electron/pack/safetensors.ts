// A safetensors file is the length of a JSON header, that header, and then the numbers of each tensor, row by row.
import { closeSync, openSync, readSync } from 'node:fs';

type Header = Record<string, { shape: number[]; data_offsets: [start: number, end: number] }>;

const LENGTH_BYTES = 8;

/** Reads bfloat16 tensors. Only what is asked for is read, so a large table costs neither time nor memory. */
export class Safetensors {
  private readonly file: number;
  private readonly header: Header;
  private readonly dataStart: number;

  constructor(path: string) {
    this.file = openSync(path, 'r');
    const length = Number(this.bytes(0, LENGTH_BYTES).readBigUInt64LE());
    this.header = JSON.parse(this.bytes(LENGTH_BYTES, length).toString()) as Header;
    this.dataStart = LENGTH_BYTES + length;
  }

  shape(name: string): number[] {
    return this.header[name]!.shape;
  }

  /** A tensor's numbers: all of them, or `count` from the `first`. */
  read(name: string, first = 0, count = this.shape(name).reduce((a, b) => a * b)): Float32Array {
    const bytes = this.bytes(this.dataStart + this.header[name]!.data_offsets[0] + 2 * first, 2 * count);
    const halves = new Uint16Array(bytes.buffer);
    // A bfloat16 is the upper half of a float32.
    const bits = new Uint32Array(count);
    for (let i = 0; i < count; i++) bits[i] = halves[i]! << 16;
    return new Float32Array(bits.buffer);
  }

  close(): void {
    closeSync(this.file);
  }

  private bytes(position: number, length: number): Buffer {
    const bytes = Buffer.alloc(length);
    if (readSync(this.file, bytes, 0, length, position) < length)
      throw new Error('the weights are cut short');
    return bytes;
  }
}
