// AssemblyScript. Both kernels walk one sparse row x over a table of weights laid out [feature][class],
// four classes to a vector and up to four vectors at once. Bit v of `active` switches vector v on.

/** out[class] = Σ x[feature] · weights[feature][class] */
export function dot(
  weights: usize,
  stride: usize,
  active: i32,
  indices: usize,
  values: usize,
  count: usize,
  out: usize,
): void {
  let a = f32x4.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (let at: usize = 0; at < count << 2; at += 4) {
    const row = weights + load<u32>(indices + at) * stride;
    const x = v128.load32_splat(values + at);
    if (active & 1) a = f32x4.add(a, f32x4.mul(x, v128.load(row)));
    if (active & 2) b = f32x4.add(b, f32x4.mul(x, v128.load(row, 16)));
    if (active & 4) c = f32x4.add(c, f32x4.mul(x, v128.load(row, 32)));
    if (active & 8) d = f32x4.add(d, f32x4.mul(x, v128.load(row, 48)));
  }
  v128.store(out, a);
  v128.store(out, b, 16);
  v128.store(out, c, 32);
  v128.store(out, d, 48);
}

/** weights[feature][class] += x[feature] · steps[class] */
export function add(
  weights: usize,
  stride: usize,
  active: i32,
  indices: usize,
  values: usize,
  count: usize,
  steps: usize,
): void {
  const a = v128.load(steps);
  const b = v128.load(steps, 16);
  const c = v128.load(steps, 32);
  const d = v128.load(steps, 48);
  for (let at: usize = 0; at < count << 2; at += 4) {
    const row = weights + load<u32>(indices + at) * stride;
    const x = v128.load32_splat(values + at);
    if (active & 1) v128.store(row, f32x4.add(v128.load(row), f32x4.mul(x, a)));
    if (active & 2) v128.store(row, f32x4.add(v128.load(row, 16), f32x4.mul(x, b)), 16);
    if (active & 4) v128.store(row, f32x4.add(v128.load(row, 32), f32x4.mul(x, c)), 32);
    if (active & 8) v128.store(row, f32x4.add(v128.load(row, 48), f32x4.mul(x, d)), 48);
  }
}
