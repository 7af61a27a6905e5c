// AssemblyScript. Both kernels walk one sparse row x over a table of weights laid out [feature][class],
// four classes to a vector and from one to four vectors at once. Each is inlined once for every number of
// vectors, so that no test is left in its loop.

/** The row x: `count` indices, and as many values. */
let indices: usize = 0;
let values: usize = 0;
let count: usize = 0;

export function setRow(indicesAt: usize, valuesAt: usize, length: usize): void {
  indices = indicesAt;
  values = valuesAt;
  count = length;
}

/** out[class] = Σ x[feature] · weights[feature][class] */
export function dot(vectors: i32, weights: usize, stride: usize, out: usize): void {
  if (vectors === 1) inline.always(dotOf(1, weights, stride, out));
  else if (vectors === 2) inline.always(dotOf(2, weights, stride, out));
  else if (vectors === 3) inline.always(dotOf(3, weights, stride, out));
  else inline.always(dotOf(4, weights, stride, out));
}

/** weights[feature][class] += x[feature] · steps[class] */
export function add(vectors: i32, weights: usize, stride: usize, steps: usize): void {
  if (vectors === 1) inline.always(addOf(1, weights, stride, steps));
  else if (vectors === 2) inline.always(addOf(2, weights, stride, steps));
  else if (vectors === 3) inline.always(addOf(3, weights, stride, steps));
  else inline.always(addOf(4, weights, stride, steps));
}

function dotOf(vectors: i32, weights: usize, stride: usize, out: usize): void {
  let a = f32x4.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (let at = indices, value = values, end = at + 4 * count; at < end; at += 4, value += 4) {
    const row = weights + load<u32>(at) * stride;
    const x = v128.load32_splat(value);
    a = f32x4.add(a, f32x4.mul(x, v128.load(row)));
    if (vectors > 1) b = f32x4.add(b, f32x4.mul(x, v128.load(row, 16)));
    if (vectors > 2) c = f32x4.add(c, f32x4.mul(x, v128.load(row, 32)));
    if (vectors > 3) d = f32x4.add(d, f32x4.mul(x, v128.load(row, 48)));
  }
  v128.store(out, a);
  if (vectors > 1) v128.store(out, b, 16);
  if (vectors > 2) v128.store(out, c, 32);
  if (vectors > 3) v128.store(out, d, 48);
}

function addOf(vectors: i32, weights: usize, stride: usize, steps: usize): void {
  const a = v128.load(steps);
  const b = v128.load(steps, 16);
  const c = v128.load(steps, 32);
  const d = v128.load(steps, 48);
  for (let at = indices, value = values, end = at + 4 * count; at < end; at += 4, value += 4) {
    const row = weights + load<u32>(at) * stride;
    const x = v128.load32_splat(value);
    v128.store(row, f32x4.add(v128.load(row), f32x4.mul(x, a)));
    if (vectors > 1) v128.store(row, f32x4.add(v128.load(row, 16), f32x4.mul(x, b)), 16);
    if (vectors > 2) v128.store(row, f32x4.add(v128.load(row, 32), f32x4.mul(x, c)), 32);
    if (vectors > 3) v128.store(row, f32x4.add(v128.load(row, 48), f32x4.mul(x, d)), 48);
  }
}
