// A text's MinHash: its runs of three characters are dealt into bins, and each bin keeps a byte of its least hash. Two
// texts agree in a bin about as often as their runs overlap. Journals store it, so its definition must not change.
const BINS = 32;
const RUN = 3;
const SKETCHED_CHARACTERS = 20_000;
const EMPTY = 0;
const MIN_OVERLAP = 0.4;

export function sketchOf(text: string): string {
  const characters = text.slice(0, SKETCHED_CHARACTERS).replace(/\s+/g, '');
  const least = new Uint32Array(BINS).fill(2 ** 32 - 1);
  const bins = Buffer.alloc(BINS, EMPTY);
  for (let at = 0; at + RUN <= characters.length; at++) {
    let hash = 0;
    for (let i = at; i < at + RUN; i++) {
      hash = Math.imul(hash ^ characters.charCodeAt(i), 0x9e3779b1);
      hash = (hash ^ (hash >>> 15)) >>> 0;
    }
    if (hash >= least[hash % BINS]!) continue;
    least[hash % BINS] = hash;
    bins[hash % BINS] = 1 + ((hash >>> 5) % 255);
  }
  return bins.toString('base64');
}

/** Whether a text is the sketched one, edited. */
export function isEditOf(text: string, sketch: string): boolean {
  const [now, then] = [Buffer.from(sketchOf(text), 'base64'), Buffer.from(sketch, 'base64')];
  const used = [...now.keys()].filter((bin) => now[bin] !== EMPTY || then[bin] !== EMPTY);
  return used.filter((bin) => now[bin] === then[bin]).length >= MIN_OVERLAP * used.length;
}
