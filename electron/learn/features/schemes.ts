// The ways of choosing and weighting terms. Everything that differs between them is here.
import type { Choice, MethodOptions } from '../../../shared/train/methods';
import type { Examples } from '../math/matrix';
import type { Corpus } from './corpus';
import { documentFrequencies } from './frequencies';
import { scoreTerms, selectTerms } from './selection';
import { BLOCK_COUNT } from './terms';
import { entropyWeights, paperIdf, type Scaling } from './weighting';

export type Weighting =
  | { kind: 'entropy'; blockFactors: number[] }
  | { kind: 'tfidf'; tf: Choice<'tf'>; selection: Choice<'selection'>; features: number }
  | { kind: 'counts'; selection: Choice<'selection'>; features: number };

export interface Scheme extends Scaling {
  /** The terms that are kept, as positions in the corpus's vocabulary (all, if absent), and the weight of each. */
  fit(corpus: Corpus, examples: Examples): { terms?: Uint32Array; termWeights: Float32Array };
  /** The user's options behind it. `features` is set where it selects that many terms itself. */
  options: Pick<MethodOptions, 'selection' | 'features' | 'tf'>;
}

export function schemeOf(weighting: Weighting): Scheme {
  if (weighting.kind === 'entropy') {
    return {
      tf: 'sublinear',
      blockFactors: weighting.blockFactors,
      fit: (corpus, examples) => ({ termWeights: entropyWeights(corpus, examples) }),
      options: {},
    };
  }
  const { selection, features } = weighting;
  const select = (corpus: Corpus, examples: Examples): { terms: Uint32Array; frequencies: Uint32Array } => {
    const frequencies = documentFrequencies(corpus, examples.rows);
    const scores = scoreTerms(corpus, examples, frequencies, selection);
    return {
      terms: selectTerms(corpus.keys, scores, frequencies, features, corpus.minDocuments),
      frequencies,
    };
  };
  if (weighting.kind === 'counts') {
    return {
      tf: 'raw',
      fit(corpus, examples) {
        const { terms } = select(corpus, examples);
        return { terms, termWeights: new Float32Array(terms.length).fill(1) };
      },
      options: { selection, features },
    };
  }
  return {
    tf: weighting.tf,
    blockFactors: new Array<number>(BLOCK_COUNT).fill(1),
    fit(corpus, examples) {
      const { terms, frequencies } = select(corpus, examples);
      const idf = (term: number): number => paperIdf(examples.rows.length, frequencies[term]!);
      return { terms, termWeights: Float32Array.from(terms, idf) };
    },
    options: { selection, features, tf: weighting.tf },
  };
}
