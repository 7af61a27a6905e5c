// Text to token numbers, by byte-pair encoding.
//
// tokenizer.json lists 413,540 merges, and indexing them would take most of the time that an encoder needs to start.
// They are every pair of tokens that make a third, in the order of that third's number. So the vocabulary alone ranks
// any pair, and the list is left out.
import { Tokenizer } from '@huggingface/tokenizers';
import { MAX_TOKENS } from './manifest';

interface Definition {
  model: { merges: unknown[] };
}

/** The library's model, whose ranks are keyed by the pair in JSON. */
interface BytePairModel {
  tokens_to_ids: Map<string, number>;
  bpe_ranks: Pick<Map<string, number>, 'get'>;
}

export function withoutMerges(json: string): string {
  const definition = JSON.parse(json) as Definition;
  definition.model.merges = [];
  return JSON.stringify(definition);
}

/** `json` is from `withoutMerges`. */
export function createTokenizer(json: string): (text: string) => number[] {
  const tokenizer = new Tokenizer(JSON.parse(json) as Definition, {});
  const model = tokenizer.model as unknown as BytePairModel;
  model.bpe_ranks = { get: (pair) => model.tokens_to_ids.get((JSON.parse(pair) as string[]).join('')) };
  return (text) => {
    const { ids } = tokenizer.encode(text);
    // The mark that ends a text stays.
    ids.splice(MAX_TOKENS - 1, ids.length - MAX_TOKENS);
    return ids;
  };
}
