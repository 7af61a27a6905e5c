// From texts to their vectors. Encoding costs a hundred times what counting does, so each vector is kept.
import type { Meanings } from '../../learn/evidence/meaning/vectors';
import { denseRow } from '../../learn/math/dense';
import { DIMENSIONS, ENCODER_NAME, MAX_CHARACTERS } from '../../pack/manifest';
import { createPacer } from '../jobs/pacing';
import type { Progress } from '../jobs/progress';
import type { EncoderPool } from './encoder-pool';

/** Where vectors are kept, as bytes. A text is given with its position among those to be encoded. */
export interface VectorCache {
  find(text: string, position: number): Uint8Array | undefined;
  keep(vectors: [text: string, position: number, bytes: Uint8Array][]): void;
}

/** Vectors are kept in lots of this many, so a job that is cancelled loses little. */
const KEPT_AT_ONCE = 128;

/** What the encoder reads of a text. Dates, codes and long numbers would use up its tokens, and say nothing of the topic. */
export function openingOf(text: string): string {
  const opening = text.slice(0, MAX_CHARACTERS);
  const words = opening.replace(/[a-z\d.:/_-]{5,}/gi, (word) => (/\d/.test(word) ? ' ' : word));
  return (words.trim() ? words : opening).replace(/\s+/g, ' ').trim();
}

/** A Chinese character says about as much as three letters. */
export function isChinese(text: string): boolean {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return 3 * count(/\p{sc=Han}/gu) > count(/\p{sc=Latin}/gu);
}

/** `texts` are openings. An empty one gets no vector. */
export async function meaningsOf(
  encoder: EncoderPool,
  texts: string[],
  progress: Progress,
  cache?: VectorCache,
): Promise<Meanings> {
  const values = new Float32Array(new SharedArrayBuffer(4 * texts.length * DIMENSIONS));
  const [vectors, scripts] = [
    { rows: texts.length, columns: DIMENSIONS, values },
    new Uint8Array(texts.length),
  ];
  const bytesAt = (i: number): Uint8Array =>
    new Uint8Array(values.buffer, 4 * i * DIMENSIONS, 4 * DIMENSIONS);
  const [lacking, pace] = [[] as number[], createPacer()];
  for (const [i, text] of texts.entries()) {
    await pace();
    scripts[i] = Number(isChinese(text));
    const kept = text && cache?.find(text, i);
    if (kept) bytesAt(i).set(kept);
    else if (text) lacking.push(i);
  }
  const unkept: number[] = [];
  function take(fraction: number, start: number, made: Float32Array): void {
    lacking.slice(start, start + made.length / DIMENSIONS).forEach((i, n) => {
      values.set(denseRow({ ...vectors, values: made }, n), i * DIMENSIONS);
      unkept.push(i);
    });
    if (unkept.length >= KEPT_AT_ONCE || fraction === 1)
      cache?.keep(unkept.splice(0).map((i) => [texts[i]!, i, bytesAt(i).slice()]));
    progress.report('encoding', fraction);
  }
  if (lacking.length)
    await encoder.encode(
      lacking.map((i) => texts[i]!),
      progress.signal,
      take,
    );
  return { encoder: ENCODER_NAME, vectors, scripts };
}

export function joinMeanings(parts: Meanings[]): Meanings {
  const rows = parts.reduce((sum, { scripts }) => sum + scripts.length, 0);
  const [values, scripts] = [
    new Float32Array(new SharedArrayBuffer(4 * rows * DIMENSIONS)),
    new Uint8Array(rows),
  ];
  let at = 0;
  for (const part of parts) {
    values.set(part.vectors.values, at * DIMENSIONS);
    scripts.set(part.scripts, at);
    at += part.scripts.length;
  }
  return { encoder: ENCODER_NAME, vectors: { rows, columns: DIMENSIONS, values }, scripts };
}
