// A text's MinHash: its runs of three characters are dealt into bins, and each bin keeps a byte of its least hash. Two
// texts agree in a bin about as often as their runs overlap. Journals store it, so its definition must not change.
const BINS = 32;
const RUN = 3;
const SKETCHED_CHARACTERS = 20_000;
const EMPTY = 0;
const TOP_BIT = 1 << 31;
const MIN_OVERLAP = 0.4;

function extend(hash: number, unit: number): number {
  const mixed = Math.imul(hash ^ unit, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

/** For each UTF-16 unit, 1 if it is white space. */
let spaces: Uint8Array | undefined;

export function sketchOf(text: string): string {
  const isSpace = (spaces ??= new Uint8Array(2 ** 16).map((_, unit) =>
    Number(!String.fromCharCode(unit).trim()),
  ));
  // Hashes stay signed, which is quicker. Flipping the top bit makes them compare as unsigned ones would.
  const least = new Int32Array(BINS).fill(2 ** 31 - 1);
  const bins = Buffer.alloc(BINS, EMPTY);
  const end = Math.min(text.length, SKETCHED_CHARACTERS);
  // `ofOne` and `ofTwo` are the hashes of the last one and two characters.
  for (let at = 0, seen = 0, ofOne = 0, ofTwo = 0; at < end; at++) {
    const unit = text.charCodeAt(at);
    if (isSpace[unit]) continue;
    const hash = extend(ofTwo, unit);
    ofTwo = extend(ofOne, unit);
    ofOne = extend(0, unit);
    if (++seen < RUN) continue;
    const bin = hash & (BINS - 1);
    if ((hash ^ TOP_BIT) >= least[bin]!) continue;
    least[bin] = hash ^ TOP_BIT;
    bins[bin] = 1 + ((hash >>> 5) % 255);
  }
  return bins.toString('base64');
}

/** Whether a text is the sketched one, edited. */
export function isEditOf(text: string, sketch: string): boolean {
  const [now, then] = [Buffer.from(sketchOf(text), 'base64'), Buffer.from(sketch, 'base64')];
  const used = [...now.keys()].filter((bin) => now[bin] !== EMPTY || then[bin] !== EMPTY);
  return used.filter((bin) => now[bin] === then[bin]).length >= MIN_OVERLAP * used.length;
}
