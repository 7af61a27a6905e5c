// AssemblyScript. The two passes that turn one row's counts into values.

/** values = frequencies[count] · termWeights[term], and squares[block] = Σ value² over the block's terms. */
export function multiply(
  indices: usize,
  counts: usize,
  length: usize,
  frequencies: usize,
  termWeights: usize,
  blocks: usize,
  values: usize,
  squares: usize,
): void {
  // A lane for each block, so that no sum waits for a store.
  const lowBlocks = i32x4(0, 1, 2, 3);
  const highBlocks = i32x4(4, 5, 6, 7);
  let low = f32x4.splat(0);
  let high = low;
  for (let i: usize = 0; i < length; i++) {
    const term = load<u32>(indices + 4 * i);
    const count: usize = load<u16>(counts + 2 * i);
    const value = load<f32>(frequencies + 4 * count) * load<f32>(termWeights + 4 * term);
    store<f32>(values + 4 * i, value);
    const square = f32x4.splat(value * value);
    const block = i32x4.splat(load<u8>(blocks + term));
    low = f32x4.add(low, v128.and(square, i32x4.eq(block, lowBlocks)));
    high = f32x4.add(high, v128.and(square, i32x4.eq(block, highBlocks)));
  }
  v128.store(squares, low);
  v128.store(squares, high, 16);
}

/** values ·= scales[block] */
export function scale(indices: usize, length: usize, blocks: usize, values: usize, scales: usize): void {
  for (let at: usize = 0; at < 4 * length; at += 4) {
    const block: usize = load<u8>(blocks + load<u32>(indices + at));
    store<f32>(values + at, load<f32>(values + at) * load<f32>(scales + 4 * block));
  }
}
