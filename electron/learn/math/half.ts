// The upper half of a 32-bit float (bfloat16) has the same range, and is within 0.4% of it.

export function bitsOf(values: Float32Array): Uint32Array {
  return new Uint32Array(values.buffer, values.byteOffset, values.length);
}

/** Rounds each value, in place, to the nearest whose lower 16 bits are 0. A model file stores those in half the room. */
export function roundToHalves(values: Float32Array): void {
  const bits = bitsOf(values);
  for (let i = 0; i < bits.length; i++) bits[i] = (bits[i]! + 0x8000) & 0xffff0000;
}
