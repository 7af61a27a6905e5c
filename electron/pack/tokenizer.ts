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
  encode: (words: string[]) => string[];
}

export function withoutMerges(json: string): string {
  const definition = JSON.parse(json) as Definition;
  definition.model.merges = [];
  return JSON.stringify(definition);
}

/**
 * The definition without its vocabulary, and that as a list of each token and its number in turn. As an object with
 * 180,000 keys it takes several times as long to read. No token has a digit after a colon, since digits are split off first.
 */
function splitVocabulary(json: string): [Definition, (string | number)[]] {
  const start = json.indexOf('{', json.indexOf('"vocab":')) + 1;
  const end = json.lastIndexOf('},"merges":');
  return [
    JSON.parse(json.slice(0, start) + json.slice(end)) as Definition,
    JSON.parse(`[${json.slice(start, end).replace(/":(?=\d)/g, '",')}]`) as (string | number)[],
  ];
}

/** `json` is from `withoutMerges`. */
export function createTokenizer(json: string): (text: string) => number[] {
  const [definition, vocabulary] = splitVocabulary(json);
  const tokenizer = new Tokenizer(definition, {});
  const model = tokenizer.model as unknown as BytePairModel;
  for (let i = 0; i < vocabulary.length; i += 2)
    model.tokens_to_ids.set(vocabulary[i] as string, vocabulary[i + 1] as number);
  model.bpe_ranks = { get: (pair) => model.tokens_to_ids.get((JSON.parse(pair) as string[]).join('')) };
  // No token spans two words, so the words past the last token that is read need not be split.
  const split = model.encode.bind(model);
  model.encode = (words) => {
    const tokens: string[] = [];
    for (const word of words) if (tokens.length < MAX_TOKENS) tokens.push(...split([word]));
    return tokens;
  };
  return (text) => {
    const { ids } = tokenizer.encode(text);
    // The mark that ends a text stays.
    ids.splice(MAX_TOKENS - 1, ids.length - MAX_TOKENS);
    return ids;
  };
}
