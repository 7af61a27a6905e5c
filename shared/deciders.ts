/**
 * Who gave a document its class: a person in the app, its source (the folder or cell that it came in), a rule, or a model.
 * Only a model's answer comes with a prediction and a confidence.
 */
export const DECIDERS = ['source', 'person', 'rule', 'model'] as const;
export type Decider = (typeof DECIDERS)[number];

/** Whether a person stands behind the class. Only such a document is an example, or counts in a score. */
export const isVouched = (decidedBy?: Decider | null): boolean =>
  decidedBy === 'person' || decidedBy === 'source';
