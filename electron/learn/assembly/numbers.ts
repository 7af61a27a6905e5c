// AssemblyScript. Gives terms numbers, from 1, by an open hash table of (key, number) pairs; keys are hashes already,
// so their low bits are the slot. Then puts a row of numbers roughly in order.

let table: usize = 0;
let slots: u32 = 0;
/** Each number's key, and the rows that it was met in. */
let keys: usize = 0;
let frequencies: usize = 0;
let size: u32 = 0;
/** A small table of common terms, which the large one scatters over more pages than the processor keeps at hand. */
let common: usize = 0;
let commonSlots: u32 = 0;

export function start(
  tableAt: usize,
  firstSlots: u32,
  keysAt: usize,
  frequenciesAt: usize,
  commonAt: usize,
  commonCount: u32,
): void {
  table = tableAt;
  slots = firstSlots;
  keys = keysAt;
  frequencies = frequenciesAt;
  common = commonAt;
  commonSlots = commonCount;
}

/** The key's pair, or the free one where it belongs. */
function find(key: u32): usize {
  let at = key & (slots - 1);
  while (load<u32>(table + 8 * at) !== key && load<u32>(table + 8 * at)) at = (at + 1) & (slots - 1);
  return table + 8 * at;
}

/** Fills the table anew from the first `count` keys. */
export function index(count: u32): void {
  if (size) memory.fill(table, 0, 8 * slots);
  for (size = count; 3 * size > 2 * slots;) slots *= 2;
  for (let number: u32 = 1; number <= size; number++) {
    const key = load<u32>(keys + 4 * number);
    store<u64>(inline.always(find(key)), (u64(number) << 32) | key);
  }
}

/** Writes the numbers of a row's keys to `out`. New terms are added up to `limit`; any other has the number 0. */
export function lookUp(row: usize, length: u32, out: usize, missed: usize, limit: u32): u32 {
  // Reads that no branch waits for can be under way together, so each table gets a loop of its own.
  let misses: u32 = 0;
  for (let at: u32 = 0; at < 4 * length; at += 4) {
    const key = load<u32>(row + at);
    const pair = common + 8 * (key & (commonSlots - 1));
    store<u32>(out + at, load<u32>(pair, 4));
    store<u32>(missed + misses, at);
    misses += 4 * u32(load<u32>(pair) !== key);
  }
  for (let n: u32 = 0; n < misses; n += 4) {
    const at = load<u32>(missed + n);
    store<u32>(out + at, load<u32>(table + 8 * (load<u32>(row + at) & (slots - 1))));
  }
  for (let n: u32 = 0; n < misses; n += 4) {
    const at = load<u32>(missed + n);
    const key = load<u32>(row + at);
    const pair = inline.always(find(key));
    if (!load<u32>(pair) && size < limit) {
      store<u32>(keys + 4 * ++size, key);
      store<u64>(pair, (u64(size) << 32) | key);
      store<u32>(out + at, size);
      if (3 * size > 2 * slots) index(size);
      continue;
    }
    const number = load<u32>(pair, 4);
    store<u32>(out + at, number);
    // In a finished vocabulary the commoner term has the lower number, and keeps its slot; 0 − 1 is the highest.
    const slot = common + 8 * (key & (commonSlots - 1));
    if (number && (size < limit || number - 1 < load<u32>(slot, 4) - 1)) store<u64>(slot, load<u64>(pair));
  }
  return size;
}

export function countRow(numbers: usize, length: u32): void {
  for (let at: u32 = 0; at < 4 * length; at += 4) {
    const cell = frequencies + 4 * load<u32>(numbers + at);
    store<u32>(cell, load<u32>(cell) + 1);
  }
}

/** numbers = ranks[numbers] */
export function renumber(numbers: usize, length: u32, ranks: usize): void {
  for (let at: u32 = 0; at < 4 * length; at += 4)
    store<u32>(numbers + at, load<u32>(ranks + 4 * load<u32>(numbers + at)));
}

/** Rising with the number: 2^`fineness` buckets to each doubling, and bucket 0 for the number 0 alone. */
function bucketOf(number: u32, fineness: u32): u32 {
  const shift = 31 - fineness - clz(number | (1 << fineness));
  return (shift << fineness) + (number >> shift);
}

/** A counting sort by bucket that drops the number 0 and takes 1 from the rest. Returns how many are left. */
export function arrange(
  numbers: usize,
  counts: usize,
  length: u32,
  starts: usize,
  outIndices: usize,
  outCounts: usize,
): u32 {
  const fineness = length < 256 ? 0 : 4;
  const buckets = inline.always(bucketOf(size, fineness)) + 1;
  memory.fill(starts, 0, 4 * buckets);
  for (let i: u32 = 0; i < length; i++) {
    const cell = starts + 4 * inline.always(bucketOf(load<u32>(numbers + 4 * i), fineness));
    store<u32>(cell, load<u32>(cell) + 1);
  }
  let kept: u32 = 0;
  for (let bucket: u32 = 1; bucket < buckets; bucket++) {
    const count = load<u32>(starts + 4 * bucket);
    store<u32>(starts + 4 * bucket, kept);
    kept += count;
  }
  store<u32>(starts, kept);
  for (let i: u32 = 0; i < length; i++) {
    const number = load<u32>(numbers + 4 * i);
    const cell = starts + 4 * inline.always(bucketOf(number, fineness));
    const to = load<u32>(cell);
    store<u32>(cell, to + 1);
    store<u32>(outIndices + 4 * to, number - 1);
    store<u16>(outCounts + 2 * to, load<u16>(counts + 2 * i));
  }
  return kept;
}
