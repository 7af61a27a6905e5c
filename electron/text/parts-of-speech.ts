import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/** The common Chinese words that are nouns, and no names of people, places or firms. Reading them loads no segmenter. */
export function commonNouns(): Set<string> {
  const path = createRequire(import.meta.url).resolve('#dist/node/common-words.txt');
  // A line is a word, its frequency and its tag. `vn` is a verb that is also used as a noun, such as 报销.
  return new Set(readFileSync(path, 'utf8').match(/^\S+(?= \d+ (n|vn|nz|an)$)/gm));
}
