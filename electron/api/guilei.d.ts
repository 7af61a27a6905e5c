// The types of `import … from 'guilei'`. The build ships this file as it is, so it imports nothing.

export interface Guess {
  label: string;
  /** The estimated probability that the label is right. */
  confidence: number;
}

export interface Classified extends Guess {
  /** When it is unsure, `label` is still the best guess. */
  status: 'sure' | 'unsure';
  decidedBy: 'model';
  /** `label`, and any more from a model that learned several labels a document. `confidence` is in the whole set. */
  labels: string[];
  /** The likeliest classes, the labels first: three, or one more than the labels. */
  top: Guess[];
  /** False for a text that resembles no class. */
  familiar: boolean;
  /** Why it is unsure. */
  reason?: string;
  /** Where classes are paths, and it is unsure of the class but sure of a branch above it. */
  branch?: Guess;
}

/** A text that the model's rules match. They come before the model, and have no confidence. */
export interface Ruled {
  /** Unsure if the rules of several classes match. `top` then lists those, and `label` is merely the first. */
  status: 'sure' | 'unsure';
  decidedBy: 'rule';
  label: string;
  labels: string[];
  confidence: null;
  top: { label: string; confidence: null }[];
  rules: { label: string; field: 'kind' | 'name' | 'text'; value: string }[];
  reason?: 'rules-conflict';
}

/** A text that is empty, or over the limit on size. */
export interface Unreadable {
  status: 'unreadable';
  label: null;
  confidence: null;
  reason: string;
}

export interface ClassifyOptions {
  /** The share of sure results that should be right, above 0 and up to 1. The default is 0.95. */
  precision?: number;
  /** The name of the file that the text came from, for rules on names and kinds, and for a model that learned from names. */
  name?: string;
}

export interface Model {
  readonly classes: readonly string[];
  classify(text: string, options?: ClassifyOptions): Promise<Classified | Ruled | Unreadable>;
}

/** Opens a .guilei file. A model needs no closing, and does not keep a script from ending. */
export function loadModel(path: string): Promise<Model>;
