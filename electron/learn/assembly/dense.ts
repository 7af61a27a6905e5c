// AssemblyScript. The product of two dense matrices, stored row after row.

/** c = a·b, where a is `rows` × `inner` and b is `inner` × `columns`. `rows` is even and `columns` a multiple of 16. */
export function multiply(a: usize, b: usize, c: usize, rows: usize, inner: usize, columns: usize): void {
  const stride: usize = 4 * columns;
  // Two rows by sixteen columns of c are summed in registers, and those columns of b stay in the cache.
  for (let column: usize = 0; column < stride; column += 64) {
    for (let row: usize = 0; row < rows; row += 2) {
      let upper0 = f32x4.splat(0);
      let upper1 = upper0;
      let upper2 = upper0;
      let upper3 = upper0;
      let lower0 = upper0;
      let lower1 = upper0;
      let lower2 = upper0;
      let lower3 = upper0;
      const end: usize = a + 4 * inner * (row + 1);
      for (let at = end - 4 * inner, from = b + column; at < end; at += 4, from += stride) {
        const x = v128.load32_splat(at);
        const y = v128.load32_splat(at + 4 * inner);
        let part = v128.load(from);
        upper0 = f32x4.add(upper0, f32x4.mul(x, part));
        lower0 = f32x4.add(lower0, f32x4.mul(y, part));
        part = v128.load(from, 16);
        upper1 = f32x4.add(upper1, f32x4.mul(x, part));
        lower1 = f32x4.add(lower1, f32x4.mul(y, part));
        part = v128.load(from, 32);
        upper2 = f32x4.add(upper2, f32x4.mul(x, part));
        lower2 = f32x4.add(lower2, f32x4.mul(y, part));
        part = v128.load(from, 48);
        upper3 = f32x4.add(upper3, f32x4.mul(x, part));
        lower3 = f32x4.add(lower3, f32x4.mul(y, part));
      }
      const to = c + row * stride + column;
      storeSixteen(to, upper0, upper1, upper2, upper3);
      storeSixteen(to + stride, lower0, lower1, lower2, lower3);
    }
  }
}

function storeSixteen(to: usize, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(to, a);
  v128.store(to, b, 16);
  v128.store(to, c, 32);
  v128.store(to, d, 48);
}
