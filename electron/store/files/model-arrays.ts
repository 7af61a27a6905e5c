// How a model's typed arrays are stored. Every form gives back exactly the array that it was given.
import { bitsOf } from '../../learn/math/half';

const PLAIN = { Uint16Array, Uint32Array, Float32Array, Float64Array };

/** `length` counts the array's elements. Only `SparseInt8` needs `pairs` to tell how many bytes it takes. */
export interface ArrayForm {
  array: keyof typeof PLAIN | 'BFloat16' | 'SparseInt8';
  length: number;
  pairs?: number;
}

const MAX_STEP = 255;
/** No model has more weights; a header that says so must not be given the memory. */
const MAX_SPARSE_LENGTH = 2 ** 27;

const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength);

export function encodeArray(values: ArrayBufferView): { form: ArrayForm; bytes: Uint8Array } {
  const { length } = values as Uint8Array;
  if (values instanceof Int8Array) {
    const pairs = toPairs(values);
    return { form: { array: 'SparseInt8', length, pairs: pairs.length / 2 }, bytes: pairs };
  }
  const halves = values instanceof Float32Array && toHalves(values);
  const array = halves ? 'BFloat16' : (values.constructor.name as keyof typeof PLAIN);
  return { form: { array, length }, bytes: bytesOf(halves || values) };
}

/** `bytes` start with the array, at a multiple of 8. Throws if it does not fit in them. */
export function decodeArray({ array, length, pairs = 0 }: ArrayForm, bytes: Uint8Array): ArrayBufferView {
  const start = (size: number): [ArrayBuffer, number] => {
    if (!(size <= bytes.length)) throw new RangeError();
    return [bytes.buffer as ArrayBuffer, bytes.byteOffset];
  };
  if (array === 'SparseInt8') return fromPairs(new Uint8Array(...start(2 * pairs), 2 * pairs), length);
  if (array === 'BFloat16') return fromHalves(new Uint16Array(...start(2 * length), length));
  return new PLAIN[array](...start(length * PLAIN[array].BYTES_PER_ELEMENT), length);
}

/** Undefined if any value would lose a bit. */
function toHalves(values: Float32Array): Uint16Array | undefined {
  const bits = bitsOf(values);
  const halves = new Uint16Array(bits.length);
  for (let i = 0; i < bits.length; i++) {
    if (bits[i]! & 0xffff) return undefined;
    halves[i] = bits[i]! >>> 16;
  }
  return halves;
}

function fromHalves(halves: Uint16Array): Float32Array {
  const bits = new Uint32Array(halves.length);
  for (let i = 0; i < bits.length; i++) bits[i] = halves[i]! << 16;
  return new Float32Array(bits.buffer);
}

/** For each value that is not 0: how far it lies past the last, and the value. A 0 is written to bridge a longer gap. */
function toPairs(values: Int8Array): Uint8Array {
  // Pages that are never written cost no memory.
  const pairs = new Uint8Array(2 * values.length + 2);
  let size = 0;
  for (let at = 0, step = 1; at < values.length; at++, step++) {
    // Every pair is written and only some are kept, since a branch here could not be predicted.
    const isKept = Number(values[at] !== 0) | Number(step === MAX_STEP);
    pairs[size] = step;
    pairs[size + 1] = values[at]!;
    size += 2 * isKept;
    step *= 1 - isKept;
  }
  return pairs.subarray(0, size);
}

function fromPairs(pairs: Uint8Array, length: number): Int8Array {
  if (length > MAX_SPARSE_LENGTH) throw new RangeError();
  const values = new Int8Array(length);
  let at = -1;
  for (let i = 0; i < pairs.length; i += 2) values[(at += pairs[i]!)] = pairs[i + 1]!;
  if (at >= length) throw new RangeError();
  return values;
}
