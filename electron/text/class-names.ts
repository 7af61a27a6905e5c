import { BLOCKS, OPENING } from '../learn/features/blocks';
import type { TermCounts } from '../learn/features/terms';
import { normalise } from './normalise';
import { Tally } from './tally';

/** Counts each description, and then each name, as a tiny document. Their lengths say nothing of a class's documents, and are no terms. */
export function countClassNames(names: string[], descriptions: string[] = []): TermCounts {
  const tally = new Tally();
  for (const text of descriptions.map(normalise)) {
    tally.addDocument(text.length, (finder) => {
      finder.read(text);
      finder.addNgrams(BLOCKS.singles, BLOCKS.pairs);
      finder.addOpening(OPENING.width, BLOCKS.opening, OPENING.emphasis);
    });
  }
  for (const name of names.map(normalise)) {
    tally.addDocument(name.length, (finder) => {
      finder.read(name);
      finder.addNgrams(BLOCKS.singles, BLOCKS.pairs);
      finder.addNgrams(BLOCKS.opening, BLOCKS.opening);
    });
  }
  return tally.finish();
}
