/** MurmurHash3's finaliser: a one-to-one scrambling of 32 bits. */
export function mix(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return (value ^ (value >>> 16)) >>> 0;
}

/** Seeded numbers in [0, 1): a scrambled counter. */
export function createRandom(seed: number): () => number {
  let counter = mix(seed);
  return () => mix((counter = (counter + 0x9e3779b9) | 0)) / 2 ** 32;
}

export function shuffle(items: Uint32Array, random: () => number): void {
  for (let i = items.length - 1; i > 0; i--) {
    const j = Math.floor(random() * (i + 1));
    const item = items[i]!;
    items[i] = items[j]!;
    items[j] = item;
  }
}
