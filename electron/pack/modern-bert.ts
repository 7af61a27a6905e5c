// The encoder's network, ModernBERT, as an ONNX graph. It takes the embeddings of one text's tokens, [1, tokens,
// DIMENSIONS], and gives the final state of the first token at unit length. Each layer is
//
//   x += Wo · attention(rotate(Wq · norm(x)), rotate(Wk · norm(x)), Wv · norm(x))
//   x += Wo' · (silu(Wa · norm(x)) ⊙ Wb · norm(x))
//
// where `rotate` is the rotary position embedding. The constants are those of the model's config.json.
import { DIMENSIONS, MAX_TOKENS } from './manifest';
import { Graph, INPUT, OUTPUT } from './onnx';
import type { Safetensors } from './safetensors';

const LAYERS = 12;
const HEADS = 12;
const EPSILON = 1e-5;
/** In every third layer a token attends to the whole text. In the others, only to tokens within `REACH` of it. */
const GLOBAL_EVERY = 3;
const REACH = 64;
const ROTARY_BASES = { global: 150_000, local: 160_000 };
/** Added to a score, it leaves no attention. */
const MASKED = -1e9;

/** So many neighbouring weights share a scale. */
const BLOCK = 128;
/** ONNX Runtime then rounds the activations to 8 bits as well, in blocks of each token's own. */
const EIGHT_BIT_ARITHMETIC = 4;

/** Each weight becomes a byte b, and is then (b − 128) × its block's scale. */
function quantise(weights: Float32Array): { bytes: Uint8Array; scales: Float32Array } {
  const bytes = new Uint8Array(weights.length);
  const scales = new Float32Array(weights.length / BLOCK);
  for (let start = 0; start < weights.length; start += BLOCK) {
    let largest = 0;
    for (let i = start; i < start + BLOCK; i++) largest = Math.max(largest, Math.abs(weights[i]!));
    const scale = (scales[start / BLOCK] = largest / 127 || 1);
    for (let i = start; i < start + BLOCK; i++) bytes[i] = 128 + Math.round(weights[i]! / scale);
  }
  return { bytes, scales };
}

/** A matrix with a row for each position in a text. */
const byPosition = (columns: number, cell: (position: number, column: number) => number): Float32Array =>
  Float32Array.from({ length: MAX_TOKENS * columns }, (_, i) => cell(Math.floor(i / columns), i % columns));

export function buildGraph(weights: Safetensors): Uint8Array {
  const graph = new Graph();

  const norm = (x: string, name: string): string =>
    graph.node('LayerNormalization', [x, graph.constant(weights.read(`${name}.weight`))], {
      epsilon: EPSILON,
    });

  /** Multiplies by a matrix, or by one of several that are stored as one. */
  function linear(x: string, name: string, part = 0, parts = 1): string {
    const [rows, K] = weights.shape(`${name}.weight`) as [number, number];
    const N = rows / parts;
    const { bytes, scales } = quantise(weights.read(`${name}.weight`, part * N * K, N * K));
    return graph.node(
      'com.microsoft:MatMulNBits',
      [x, graph.constant(bytes, [N, K / BLOCK, BLOCK]), graph.constant(scales)],
      { K, N, bits: 8, block_size: BLOCK, accuracy_level: EIGHT_BIT_ARITHMETIC },
    );
  }

  /** The first position, and the cosine and sine of the angle by which each pair of a head's numbers is turned. */
  function rotation(base: number): string[] {
    const pairs = DIMENSIONS / HEADS / 2;
    const table = (wave: (angle: number) => number): string =>
      graph.constant(
        byPosition(pairs, (position, pair) => wave(position / base ** (pair / pairs))),
        [MAX_TOKENS, pairs],
      );
    return [graph.integers(0), table(Math.cos), table(Math.sin)];
  }

  const rotations = { global: rotation(ROTARY_BASES.global), local: rotation(ROTARY_BASES.local) };
  const tokens = graph.node('Shape', [INPUT], { start: 1, end: 2 });
  const band = byPosition(MAX_TOKENS, (from, to) => (Math.abs(from - to) > REACH ? MASKED : 0));
  const localMask = graph.node('Slice', [
    graph.constant(band, [1, 1, MAX_TOKENS, MAX_TOKENS]),
    graph.integers(0, 0),
    graph.node('Concat', [tokens, tokens], { axis: 0 }),
    graph.integers(2, 3),
  ]);

  function attention(x: string, name: string, scope: 'global' | 'local'): string {
    const [queries, keys, values] = [0, 1, 2].map((part) => linear(x, `${name}.Wqkv`, part, 3));
    const rotate = (y: string): string =>
      graph.node('com.microsoft:RotaryEmbedding', [y, ...rotations[scope]]);
    const mask = scope === 'local' ? ['', '', localMask] : [];
    const mixed = graph.node(
      'com.microsoft:MultiHeadAttention',
      [rotate(queries!), rotate(keys!), values!, ...mask],
      { num_heads: HEADS },
    );
    return linear(mixed, `${name}.Wo`);
  }

  function feedForward(x: string, name: string): string {
    const [input, gate] = [0, 1].map((part) => linear(x, `${name}.Wi`, part, 2));
    const silu = graph.node('Mul', [input!, graph.node('Sigmoid', [input!])]);
    return linear(graph.node('Mul', [silu, gate!]), `${name}.Wo`);
  }

  let x = norm(INPUT, 'embeddings.norm');
  for (let layer = 0; layer < LAYERS; layer++) {
    const name = `layers.${layer}`;
    const normed = layer ? norm(x, `${name}.attn_norm`) : x;
    x = graph.node('Add', [x, attention(normed, `${name}.attn`, layer % GLOBAL_EVERY ? 'local' : 'global')]);
    // After the last attention, only the first token matters.
    if (layer === LAYERS - 1) x = graph.node('Gather', [x, graph.integers(0)], { axis: 1 });
    x = graph.node('Add', [x, feedForward(norm(x, `${name}.mlp_norm`), `${name}.mlp`)]);
  }
  graph.node('LpNormalization', [norm(x, 'final_norm')], { axis: 2 }, OUTPUT);
  return graph.toBytes();
}
