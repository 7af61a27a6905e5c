// The only process that loads ONNX Runtime.
import { readFileSync } from 'node:fs';
import { constants, getPriority, setPriority } from 'node:os';
import { join } from 'node:path';
import { toReply } from '../../../shared/errors';
import { loadEncoder, loadRuntime, type Encoder } from '../../pack/encoder';
import { DIMENSIONS, GRAPH, TOKENIZER, VOCABULARY, WEIGHTS } from '../../pack/manifest';
import { buildGraph } from '../../pack/modern-bert';
import { Safetensors } from '../../pack/safetensors';
import { withoutMerges } from '../../pack/tokenizer';
import { writeWhole } from '../../store/files/write-file';
import type { TaskCall, Tasks } from '../workers/tasks';

let encoder: Encoder | undefined;

const tasks = {
  /** Throws if this system cannot run the pack. */
  checkRuntime: async (): Promise<void> => void (await loadRuntime()),

  /** Makes the files that an encoder loads from those that were fetched. */
  async convert(folder: string): Promise<void> {
    const weights = new Safetensors(join(folder, WEIGHTS.name));
    const graph = buildGraph(weights);
    weights.close();
    await writeWhole(
      join(folder, VOCABULARY),
      withoutMerges(readFileSync(join(folder, TOKENIZER.name), 'utf8')),
    );
    await writeWhole(join(folder, GRAPH), graph);
  },

  async encode(folder: string, texts: string[]): Promise<Float32Array> {
    const { encode } = (encoder ??= await loadEncoder(folder));
    const vectors = new Float32Array(texts.length * DIMENSIONS);
    for (const [i, text] of texts.entries()) vectors.set(await encode(text), i * DIMENSIONS);
    return vectors;
  },

  /** How many pieces of the vocabulary each word takes, in the middle of a text. */
  async countTokens(folder: string, words: string[]): Promise<number[]> {
    const { tokenize } = (encoder ??= await loadEncoder(folder));
    return words.map((word) => tokenize(` ${word}`).length - 2);
  },
};
export type EncoderTasks = typeof tasks;

setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
process.on('message', ({ name, args }: TaskCall) => {
  void toReply(() => (tasks as Tasks)[name]!(...(args as never[]))).then((reply) => process.send!(reply));
});
process.on('disconnect', () => process.exit());
