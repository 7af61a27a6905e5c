// The fixture's texts are model-written. Its tokens and vectors are from sentence-transformers, in float32, with
// max_seq_length = 128; a vector is stored as its bytes, in base64.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { DIMENSIONS, MAX_TOKENS, packFolder, VOCABULARY } from '../../../electron/pack/manifest';
import { createTokenizer } from '../../../electron/pack/tokenizer';
import { EncoderPool } from '../../../electron/service/pack/encoder-pool';
import REFERENCE from '../../fixtures/pack-reference.json';
import { folderOf } from '../../support/files';
import { withPack } from '../../support/pack';

const TEXTS = REFERENCE.map(({ text }) => text);
const { signal } = new AbortController();

function open(dataFolder) {
  const encoder = new EncoderPool(dataFolder, 2);
  onTestFinished(() => encoder.close());
  return encoder;
}

const row = (vectors, i) => vectors.slice(i * DIMENSIONS, (i + 1) * DIMENSIONS);
const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);

withPack('splits texts as the reference does', (dataFolder) => {
  const tokenize = createTokenizer(readFileSync(join(packFolder(dataFolder), VOCABULARY), 'utf8'));
  expect(TEXTS.map((text) => tokenize(text).join(' '))).toEqual(REFERENCE.map(({ tokens }) => tokens));
});

withPack('reads the vocabulary’s quotation marks, and cuts a long text', (dataFolder) => {
  const json = readFileSync(join(packFolder(dataFolder), VOCABULARY), 'utf8');
  const [tokenize, { vocab }] = [createTokenizer(json), JSON.parse(json).model];
  const awkward = Object.keys(vocab).filter(
    (token) => /^[!-/:-@[-`{-~]+$/.test(token) && /["\\]/.test(token),
  );
  expect(awkward).toContain('":');
  for (const token of awkward) expect(tokenize(token).slice(1, -1), token).toEqual([vocab[token]]);
  const [start, , end] = tokenize('a');
  expect(tokenize(' the'.repeat(500))).toEqual([start, ...Array(MAX_TOKENS - 2).fill(vocab['Ġthe']), end]);
});

withPack('gives the reference’s vectors, at unit length', async (dataFolder) => {
  const vectors = await open(dataFolder).encode(TEXTS, signal);
  REFERENCE.forEach(({ text, vector }, i) => {
    const expected = new Float32Array(Uint8Array.from(Buffer.from(vector, 'base64')).buffer);
    expect(dot(row(vectors, i), expected), text).toBeGreaterThan(0.998);
    expect(dot(row(vectors, i), row(vectors, i))).toBeCloseTo(1, 5);
  });
});

withPack('gives a text the same vector alone, among others, and in either process', async (dataFolder) => {
  const encoder = open(dataFolder);
  const texts = Array.from({ length: 45 }, (_, i) => (i % 3 ? `第 ${i} 号通知` : TEXTS[0]));
  const fractions = [];
  const vectors = await encoder.encode(texts, signal, (fraction) => fractions.push(fraction));
  for (const [i, text] of texts.entries())
    expect(row(vectors, i)).toEqual(await encoder.encode([text], signal));
  expect(fractions.at(-1)).toBe(1);
});

withPack('takes any text, or none', async (dataFolder) => {
  const encoder = open(dataFolder);
  const vectors = await encoder.encode(
    ['\0', '\ud83d', '__proto__', 'constructor', '字'.repeat(5e6), ' '.repeat(1e6)],
    signal,
  );
  expect(vectors.every(Number.isFinite)).toBe(true);
  expect(await encoder.encode([], signal)).toHaveLength(0);
});

withPack('stops when it is cancelled, and serves the next caller', async (dataFolder) => {
  const [encoder, controller] = [open(dataFolder), new AbortController()];
  const cancel = () => controller.abort(new Error('cancelled'));
  await expect(encoder.encode(Array(1e5).fill(TEXTS[0]), controller.signal, cancel)).rejects.toThrow(
    'cancelled',
  );
  expect(await encoder.encode(['通知'], signal)).toHaveLength(DIMENSIONS);
});

it('names the cure where there is no pack', async () => {
  await expect(open(folderOf()).encode(['通知'], signal)).rejects.toThrow('guilei pack');
});
