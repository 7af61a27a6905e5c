// AssemblyScript. Gives terms numbers, from 1, by a hash table; keys are hashes already, so their low bits are the place.
// Then puts a row of numbers roughly in order.

/** Each place of the table is one cache line: eight keys, and then their numbers. A full line spills into the next. */
let table: usize = 0;
let lines: u32 = 0;
/** Each number's key, and the rows that it was met in. */
let keys: usize = 0;
let frequencies: usize = 0;
let size: u32 = 0;

export function start(tableAt: usize, firstLines: u32, keysAt: usize, frequenciesAt: usize): void {
  table = tableAt;
  lines = firstLines;
  keys = keysAt;
  frequencies = frequenciesAt;
}

/** A bit for each of the line's keys that equals this one. */
function matches(line: usize, key: u32): u32 {
  const wanted = i32x4.splat(key);
  return i16x8.bitmask(
    i16x8.narrow_i32x4_s(i32x4.eq(v128.load(line), wanted), i32x4.eq(v128.load(line, 16), wanted)),
  );
}

/** Where the key is, or the free slot where it belongs. Its number is 32 bytes on. */
function find(key: u32): usize {
  let line: usize = 0;
  let found: u32 = 0;
  for (let at = key; !found; at++) {
    line = table + 64 * (at & (lines - 1));
    found = inline.always(matches(line, key)) | inline.always(matches(line, 0));
  }
  return line + 4 * ctz(found);
}

function put(slot: usize, key: u32, number: u32): void {
  store<u32>(slot, key);
  store<u32>(slot, number, 32);
}

/** Fills the table anew from the first `count` keys. */
export function index(count: u32): void {
  if (size) memory.fill(table, 0, 64 * lines);
  for (size = count; size > 6 * lines;) lines *= 2;
  for (let number: u32 = 1; number <= size; number++) {
    const key = load<u32>(keys + 4 * number);
    put(find(key), key, number);
  }
}

/** Writes the numbers of a row's keys to `out`. New terms are added up to `limit`; any other has the number 0. */
export function lookUp(row: usize, length: u32, out: usize, missed: usize, limit: u32): u32 {
  // Reads that no branch waits for can be under way together, so each key is first tried in its own line alone.
  let misses: u32 = 0;
  for (let at: u32 = 0; at < 4 * length; at += 4) {
    const key = load<u32>(row + at);
    const line = table + 64 * (key & (lines - 1));
    const found = inline.always(matches(line, key));
    store<u32>(out + at, load<u32>(line + 4 * (ctz(found) & 7), 32));
    store<u32>(missed + misses, at);
    misses += 4 * u32(!found);
  }
  for (let n: u32 = 0; n < misses; n += 4) {
    const at = load<u32>(missed + n);
    const key = load<u32>(row + at);
    const slot = inline.always(find(key));
    if (size < limit && !load<u32>(slot)) {
      store<u32>(keys + 4 * ++size, key);
      put(slot, key, size);
    }
    store<u32>(out + at, load<u32>(slot, 32));
    if (size > 6 * lines) index(size);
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
