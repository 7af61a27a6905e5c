import { Refusal } from '../content';
import { decode } from '../decode';

/** Refuses bytes that hold no text. */
export function plainText(bytes: Buffer, encoding?: string): string {
  try {
    // Stray NULs are padding, left by the programs that saved the text.
    const text = decode(bytes, encoding).replace(/\0+/g, '');
    if (!isBinary(text)) return text;
  } catch {
    // An encoding that TextDecoder lacks.
  }
  throw new Refusal('unsupported');
}

/**
 * Random bytes decode to one control or private-use character in ten, whatever the encoding; real text with stray
 * ones stays far below.
 */
function isBinary(text: string): boolean {
  const sample = text.slice(0, 4096);
  // eslint-disable-next-line no-control-regex
  const odd = sample.match(/[\x01-\x08\x0e-\x19\x1c-\x1f\ue000-\uf8ff]/g)?.length ?? 0;
  return odd > 4 && odd > 0.05 * sample.length;
}
