import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GuileiError } from '../../shared/errors';
import { DIMENSIONS, GRAPH, VOCABULARY, WEIGHTS } from './manifest';
import { INPUT, OUTPUT } from './onnx';
import { Safetensors } from './safetensors';
import { createTokenizer } from './tokenizer';

const EMBEDDINGS = 'embeddings.tok_embeddings.weight';

export interface Encoder {
  encode: (text: string) => Promise<Float32Array>;
  /** With the two marks that enclose a text. */
  tokenize: (text: string) => number[];
}

export async function loadRuntime(): Promise<typeof import('onnxruntime-node')> {
  // Or ONNX Runtime would report its use to Microsoft, on Linux too.
  process.env.ORT_DISABLE_TELEMETRY = '1';
  return import('onnxruntime-node').catch((error: NodeJS.ErrnoException) => {
    const system = `${process.platform} ${process.arch}`;
    throw error.code === 'MODULE_NOT_FOUND'
      ? new GuileiError('pack-unsupported', { system })
      : new GuileiError('pack-runtime-broken', { detail: error.message.split('\n')[0]! });
  });
}

/** Texts are run one at a time, so none is padded, and a vector does not depend on the texts beside it. */
export async function loadEncoder(folder: string): Promise<Encoder> {
  const { InferenceSession, Tensor } = await loadRuntime();
  try {
    const tokenize = createTokenizer(readFileSync(join(folder, VOCABULARY), 'utf8'));
    const weights = new Safetensors(join(folder, WEIGHTS.name));
    // There is a process for each core already.
    const session = await InferenceSession.create(join(folder, GRAPH), { intraOpNumThreads: 1 });
    const encode: Encoder['encode'] = async (text) => {
      const ids = tokenize(text);
      const embeddings = new Float32Array(ids.length * DIMENSIONS);
      ids.forEach((id, i) =>
        embeddings.set(weights.read(EMBEDDINGS, id * DIMENSIONS, DIMENSIONS), i * DIMENSIONS),
      );
      const results = await session.run({ [INPUT]: new Tensor(embeddings, [1, ids.length, DIMENSIONS]) });
      return results[OUTPUT]!.data as Float32Array;
    };
    return { encode, tokenize };
  } catch {
    throw new GuileiError('pack-damaged', { path: folder });
  }
}
