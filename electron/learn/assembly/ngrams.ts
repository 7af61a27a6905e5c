// AssemblyScript. Finds the n-grams of a text, and tallies the terms of one document.
// The hashes here are part of the model format: a stored model knows its terms by them.

/** As in text/normalise.ts. */
const OTHER = 1;
const SPACE = 2;
const LETTER = 3;
const HAN = 4;

// The host's functions, in the module `input`.
declare function findKind(codePoint: i32): i32;
declare function trace(key: u32, start: i32, end: i32): void;

const kinds = heap.alloc(0x110000);
let text: usize = 0;

function kindOf(code: i32): i32 {
  if (!load<u8>(kinds + code)) store<u8>(kinds + code, findKind(code));
  return load<u8>(kinds + code);
}

let textRoom = 0;

/** Where to write a text of this many UTF-16 code units. */
export function roomForText(length: i32): usize {
  if (length >= textRoom) text = heap.alloc(2 * (textRoom = 2 * length + 1));
  return text;
}

function unitAt(i: i32): i32 {
  return load<u16>(text + 2 * i);
}

/** FNV-1a over character codes. */
const HASH_START: u32 = 0x811c9dc5;

function extend(hash: u32, code: i32): u32 {
  return (hash ^ code) * 0x01000193;
}

/** MurmurHash3's finaliser. */
function mix(value: u32): u32 {
  value = (value ^ (value >> 16)) * 0x85ebca6b;
  value = (value ^ (value >> 13)) * 0xc2b2ae35;
  return value ^ (value >> 16);
}

function found(block: u32, hash: u32, start: i32, end: i32, isTraced: bool): void {
  const key = max<u32>((block << 29) | (hash >> 3), 1);
  if (isTraced) trace(key, start, end);
  else inline.always(tally(key));
}

/** The text from `start` to `end` as one term. */
export function addWord(start: i32, end: i32, block: u32, isTraced: bool): void {
  let hash = HASH_START;
  for (let i = start; i < end; i++) hash = extend(hash, unitAt(i));
  found(block, mix(hash), start, end, isTraced);
}

/**
 * Units (a Han character, or a word of letters) and pairs of neighbouring units of one kind.
 * Han characters pair across white space but not across punctuation; words pair across both.
 */
export function addNgrams(length: i32, singles: u32, pairs: u32, isTraced: bool): void {
  let previous: u32 = 0;
  let previousKind = OTHER;
  let previousStart = 0;
  for (let i = 0; i < length;) {
    const start = i;
    let code = unitAt(i++);
    if (code >> 10 === 0x36 && i < length && unitAt(i) >> 10 === 0x37)
      code = 0x10000 + ((code & 0x3ff) << 10) + (unitAt(i++) & 0x3ff);
    const kind = inline.always(kindOf(code));
    if (kind === SPACE) continue;
    if (kind === OTHER) {
      if (previousKind === HAN) previousKind = OTHER;
      continue;
    }
    let hash = extend(HASH_START, code);
    if (kind === LETTER)
      while (i < length && inline.always(kindOf(unitAt(i))) === LETTER) hash = extend(hash, unitAt(i++));
    const unit = inline.always(mix(hash));
    inline.always(found(singles, unit, start, i, isTraced));
    if (kind === previousKind)
      inline.always(
        found(pairs, inline.always(mix((previous * 0x9e3779b1) ^ unit)), previousStart, i, isTraced),
      );
    previous = unit;
    previousKind = kind;
    previousStart = start;
  }
}

// The tally: the distinct keys in the order met, from position 1, their counts, and a hash table of positions.
export let keys: usize = 0;
export let counts: usize = 0;
let slots: usize = 0;
let size: u32 = 0;
/** There is room for this many keys, and four times as many slots; a short document uses only some of those. */
let room: u32 = 0;
let limit: u32 = 0;
/** A document's further terms are passed over, which keeps the memory within bounds. */
const MOST_KEYS: u32 = 1 << 24;

function tally(key: u32): void {
  // A free slot points to position 0; with the key there, only a collision needs a branch.
  store<u32>(keys, key);
  const mask = 4 * limit - 1;
  let at = key & mask;
  while (load<u32>(keys + 4 * load<u32>(slots + 4 * at)) !== key) at = (at + 1) & mask;
  const held = load<u32>(slots + 4 * at);
  size += u32(!held);
  const position = select<u32>(held, size, held);
  store<u32>(slots + 4 * at, position);
  store<u32>(keys + 4 * position, key);
  store<u16>(counts + 2 * position, min<u32>(u32(load<u16>(counts + 2 * held)) + 1, 0xffff));
  if (size + 1 < limit) return;
  if (limit < MOST_KEYS) resize(min<u32>(4 * limit, MOST_KEYS));
  else {
    store<u32>(slots + 4 * at, 0);
    size--;
  }
}

function resize(keyCount: u32): void {
  limit = keyCount;
  if (limit > room) {
    room = limit;
    keys = keys ? heap.realloc(keys, 4 * room) : heap.alloc(4 * room);
    counts = counts ? heap.realloc(counts, 2 * room) : heap.alloc(2 * room);
    slots = heap.alloc(16 * room);
  }
  memory.fill(slots, 0, 16 * limit);
  for (let position: u32 = 1; position <= size; position++) {
    let at = load<u32>(keys + 4 * position) & (4 * limit - 1);
    while (load<u32>(slots + 4 * at)) at = (at + 1) & (4 * limit - 1);
    store<u32>(slots + 4 * at, position);
  }
}

/** Empties the tally, for a text of this length. */
export function startTally(length: u32): void {
  size = 0;
  resize(1 << (32 - clz(min<u32>(length, 8000) + 255)));
}

export function tallySize(): u32 {
  return size;
}
