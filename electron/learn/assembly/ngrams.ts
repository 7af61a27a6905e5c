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

function found(block: u32, hash: u32, times: u32, start: i32, end: i32, isTraced: bool): void {
  const key = max<u32>((block << 29) | (hash >> 3), 1);
  if (!isTraced) inline.always(tally(key, times));
  else if (end > start) trace(key, start, end);
}

/** The text from `start` to `end` as one term. */
export function addWord(start: i32, end: i32, block: u32, times: u32, isTraced: bool): void {
  let hash = HASH_START;
  for (let i = start; i < end; i++) hash = extend(hash, unitAt(i));
  found(block, mix(hash), times, start, end, isTraced);
}

// The token that `readToken` read last: a Han character, a word of letters, a mark or a space.
let tokenKind = OTHER;
let tokenHash: u32 = 0;

/** Returns where the token ends. */
function readToken(i: i32, length: i32): i32 {
  let code = unitAt(i++);
  if (code >> 10 === 0x36 && i < length && unitAt(i) >> 10 === 0x37)
    code = 0x10000 + ((code & 0x3ff) << 10) + (unitAt(i++) & 0x3ff);
  const kind = inline.always(kindOf(code));
  let hash = extend(HASH_START, code);
  if (kind === LETTER)
    while (i < length && inline.always(kindOf(unitAt(i))) === LETTER) hash = extend(hash, unitAt(i++));
  tokenKind = kind;
  tokenHash = inline.always(mix(hash));
  return i;
}

function pairOf(first: u32, second: u32): u32 {
  return inline.always(mix((first * 0x9e3779b1) ^ second));
}

/**
 * Singles (a Han character, or a word of letters) and the first `mostPairs` pairs of neighbouring singles of one kind.
 * Han characters pair across white space but not across punctuation; words pair across both.
 * Returns the length of the text without its white space, or 0 if it has no single.
 */
export function addNgrams(length: i32, singles: u32, pairs: u32, mostPairs: u32, isTraced: bool): i32 {
  let previous: u32 = 0;
  let previousKind = OTHER;
  let previousStart = -1;
  let spaces = 0;
  for (let i = 0; i < length;) {
    const start = i;
    i = inline.always(readToken(i, length));
    const kind = tokenKind;
    const single = tokenHash;
    if (kind <= SPACE) {
      spaces += i32(kind === SPACE);
      if (kind === OTHER && previousKind === HAN) previousKind = OTHER;
      continue;
    }
    inline.always(found(singles, single, 1, start, i, isTraced));
    if (mostPairs && kind === previousKind) {
      mostPairs--;
      inline.always(found(pairs, inline.always(pairOf(previous, single)), 1, previousStart, i, isTraced));
    }
    previous = single;
    previousKind = kind;
    previousStart = start;
  }
  return previousStart < 0 ? 0 : length - spaces;
}

/** Keeps a pair of unlike tokens apart from every other term. */
const UNLIKE: u32 = 0x5bd1e995;

/**
 * The terms of a text's opening or ending, where its form tells as much as its words: singles and pairs as above, marks,
 * and each Han character with a mark or a word beside it. From `from`, it reads as much as fills `width`, where a Han
 * character takes 2, white space nothing and any other character 1. A term that starts after n characters counts
 * ⌈(`emphasis` / (n + 10))²⌉ times.
 */
export function addEdge(from: i32, width: i32, length: i32, block: u32, emphasis: u32, isTraced: bool): void {
  let previous: u32 = 0;
  let previousKind = OTHER;
  let previousStart = from;
  let neighbour: u32 = 0;
  let neighbourKind = SPACE;
  for (let i = from, read = 0; i < length && width > 0;) {
    const start = i;
    i = inline.always(readToken(i, length));
    const kind = tokenKind;
    const token = tokenHash;
    if (kind === SPACE) continue;
    const distance = (read + 10) * (read + 10);
    const times = (emphasis * emphasis + distance - 1) / distance;
    read += i - start;
    width -= kind === HAN ? 2 : i - start;
    // A mark belongs to no word, so it is given no place.
    inline.always(found(block, token, times, start, kind === OTHER ? start : i, isTraced));
    if (kind !== neighbourKind && (kind === HAN || neighbourKind === HAN)) {
      const han = kind === HAN ? start : previousStart;
      found(block, pairOf(neighbour ^ UNLIKE, token), times, han, han + 1, isTraced);
    }
    neighbour = token;
    neighbourKind = kind;
    if (kind === OTHER) {
      if (previousKind === HAN) previousKind = OTHER;
      continue;
    }
    if (kind === previousKind)
      inline.always(found(block, inline.always(pairOf(previous, token)), times, previousStart, i, isTraced));
    previous = token;
    previousKind = kind;
    previousStart = start;
  }
}

/** Where the last `characters` of a text start, not counting white space and not cutting a word. */
export function startOfLast(characters: i32, length: i32): i32 {
  let i = length;
  while (i > 0 && characters > 0) characters -= i32(kindOf(unitAt(--i)) !== SPACE);
  while (i > 0 && kindOf(unitAt(i)) === LETTER && kindOf(unitAt(i - 1)) === LETTER) i--;
  return i;
}

/** A number as a term. It has no place in the text. */
export function addNumber(value: u32, block: u32, times: u32, isTraced: bool): void {
  found(block, pairOf(UNLIKE, value), times, 0, 0, isTraced);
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

function tally(key: u32, times: u32): void {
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
  store<u16>(counts + 2 * position, min<u32>(u32(load<u16>(counts + 2 * held)) + times, 0xffff));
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
