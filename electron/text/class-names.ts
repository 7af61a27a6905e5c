import { BLOCKS } from '../learn/features/blocks';
import type { TermCounts } from '../learn/features/terms';
import { normalise } from './normalise';
import { Tally } from './tally';

/** Counts each name as a tiny document. Its length and form say nothing of its class's documents, so only n-grams are taken. */
export function countClassNames(names: string[]): TermCounts {
  const tally = new Tally();
  for (const name of names.map(normalise)) {
    tally.addDocument(name.length, (finder) => {
      finder.read(name);
      finder.addNgrams(BLOCKS.singles, BLOCKS.pairs);
      finder.addNgrams(BLOCKS.opening, BLOCKS.opening);
    });
  }
  return tally.finish();
}
