// A text's MinHash: its runs of three characters are dealt into bins, and each bin keeps a byte of its least hash. That
// is a sample of up to 32 of its runs. Journals store it, so its definition must not change.
const BINS = 32;
const RUN = 3;
const SKETCHED_CHARACTERS = 20_000;
const EMPTY = 0;
const TOP_BIT = 1 << 31;
const NONE = 2 ** 31 - 1;
/** In a text that has grown, a sampled run may no longer be the least of its bin, so the next ones are tried too. */
const SOUGHT_A_BIN = 3;

function extend(hash: number, unit: number): number {
  const mixed = Math.imul(hash ^ unit, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

/** For each UTF-16 unit, 1 if it is white space. */
let spaces: Uint8Array | undefined;

/** For each bin in turn, a byte of each of its `depth` least hashes. */
function leastOfBins(text: string, depth: number): Buffer {
  const isSpace = (spaces ??= new Uint8Array(2 ** 16).map((_, unit) =>
    Number(!String.fromCharCode(unit).trim()),
  ));
  // Hashes stay signed, which is quicker. Flipping the top bit makes them compare as unsigned ones would.
  const least = new Int32Array(BINS * depth).fill(NONE);
  const end = Math.min(text.length, SKETCHED_CHARACTERS);
  // `ofOne` and `ofTwo` are the hashes of the last one and two characters.
  for (let at = 0, seen = 0, ofOne = 0, ofTwo = 0; at < end; at++) {
    const unit = text.charCodeAt(at);
    if (isSpace[unit]) continue;
    const hash = extend(ofTwo, unit) ^ TOP_BIT;
    ofTwo = extend(ofOne, unit);
    ofOne = extend(0, unit);
    const last = ((hash & (BINS - 1)) + 1) * depth - 1;
    if (++seen < RUN || hash >= least[last]!) continue;
    // Each bin stays sorted, and holds no hash twice.
    let place = last + 1 - depth;
    while (least[place]! < hash) place++;
    if (least[place] === hash) continue;
    for (let i = last; i > place; i--) least[i] = least[i - 1]!;
    least[place] = hash;
  }
  const bytes = Buffer.alloc(least.length, EMPTY);
  for (let i = 0; i < least.length; i++)
    if (least[i] !== NONE) bytes[i] = 1 + (((least[i]! ^ TOP_BIT) >>> 5) % 255);
  return bytes;
}

export const sketchOf = (text: string): string => leastOfBins(text, 1).toString('base64');

/** How many runs a sketch has sampled, and how many of those a text has. */
export function sampledRunsIn(text: string, sketch: string): { sampled: number; found: number } {
  const least = leastOfBins(text, SOUGHT_A_BIN);
  const samples = [...Buffer.from(sketch, 'base64').entries()].filter(([, byte]) => byte !== EMPTY);
  const found = samples.filter(([bin, byte]) =>
    least.subarray(bin * SOUGHT_A_BIN, (bin + 1) * SOUGHT_A_BIN).includes(byte),
  );
  return { sampled: samples.length, found: found.length };
}
