// AssemblyScript. Scores one sparse row against weights of 8 bits, laid out [feature][class].

/**
 * out[class] = Σ x[feature] · scales[feature] · weights[feature][class], sixteen classes at a time. `out` needs room for
 * a whole last sixteen; what lies past the last class means nothing.
 */
export function dot(
  indices: usize,
  values: usize,
  count: usize,
  weights: usize,
  scales: usize,
  classCount: usize,
  out: usize,
): void {
  for (let first: usize = 0; first < classCount; first += 16) {
    let a = f32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let at: usize = 0; at < 4 * count; at += 4) {
      const feature: usize = load<u32>(indices + at);
      const x = f32x4.splat(load<f32>(values + at) * load<f32>(scales + 4 * feature));
      const row = weights + feature * classCount + first;
      const low = v128.load8x8_s(row);
      const high = v128.load8x8_s(row, 8);
      a = f32x4.add(a, f32x4.mul(x, f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(low))));
      b = f32x4.add(b, f32x4.mul(x, f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_s(low))));
      c = f32x4.add(c, f32x4.mul(x, f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(high))));
      d = f32x4.add(d, f32x4.mul(x, f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_s(high))));
    }
    v128.store(out + 4 * first, a);
    v128.store(out + 4 * first, b, 16);
    v128.store(out + 4 * first, c, 32);
    v128.store(out + 4 * first, d, 48);
  }
}
