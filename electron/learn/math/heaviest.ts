/** Positive floats are ordered like their bits. Dropping this many low bits leaves buckets about 2% wide. */
const SHIFT = 18;
const steps = new Uint32Array((0x3f800000 >>> SHIFT) + 1);

/** A value that at most `quota` of the values reach, and nearly so many: counting them is far quicker than sorting. */
export function barFor(values: Float32Array, quota: number): number {
  const bits = new Uint32Array(values.buffer, values.byteOffset, values.length);
  steps.fill(0);
  for (let i = 0; i < bits.length; i++) steps[Math.min(steps.length - 1, bits[i]! >>> SHIFT)]!++;
  let step = steps.length;
  for (let kept = 0; (kept += steps[step - 1]!) <= quota;) step--;
  return new Float32Array(Uint32Array.of(step << SHIFT).buffer)[0]!;
}
