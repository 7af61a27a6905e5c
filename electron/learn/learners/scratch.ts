import { Scratch } from '../math/kernels';

/** A memory for a linear scorer, and one for an inverted index. */
export type ScorerScratch = Partial<Record<'planes' | 'index', Scratch>>;

/** For scorers that training uses and drops before it makes the next. A classifier lasts, and has memories of its own. */
export const BRIEF: ScorerScratch = { planes: new Scratch(), index: new Scratch() };
