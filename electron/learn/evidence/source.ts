// Beside its terms, a document may have other evidence of its class, such as its file's name. Each source of it has a small
// model of its own, so that a document of which it says nothing gets exactly the result that it would without the source.
import type { Corpus } from '../features/corpus';
import type { Targets } from '../pile/pseudo-labels';
import type { Recipe } from '../recipe';
import type { Split } from '../validation/folds';

/** What a source learns from. Documents are numbered as in `Corpus.origins`, and include those that have no text. */
export interface Lesson {
  /** Each document's classes. One that is not to be learned from has none. */
  labelSets: number[][];
  classCount: number;
  /** Of documents, not of rows. */
  splits: Split[];
  /** If there is a pile: its documents, and a row of targets for each, as taught by all examples and by those of each split. */
  pseudoLabels?: Targets & { documents: Uint32Array };
  /** The documents' terms. */
  corpus: Corpus;
  recipe: Recipe;
}

/** Gives a score for each class to document `d` of the input, or nothing. */
export type SourceScorer<Input> = (input: Input, d: number) => Float32Array | undefined;

export interface EvidenceSource<Input, Fitted> {
  /**
   * It knows something before it has seen an example, so it is used until held-out documents show that it does not help.
   * It learns from pseudo-labels too. Any other source must first show that it tells the classes apart.
   */
  isPretrained?: boolean;
  /**
   * Gives the scores of the splits' test documents, by document, and the function that fits the source to all documents.
   * Gives nothing if there is too little to learn from.
   */
  learn(input: Input, lesson: Lesson): { heldOut: Map<number, Float32Array>; fit: () => Fitted } | undefined;
  createScorer(fitted: Fitted): SourceScorer<Input>;
}
