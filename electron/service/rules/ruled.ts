import { classesOfRules, type ClassRule } from '../../../shared/rules/rules';

/** The outcome for a document that rules match, whether or not it could be read. */
export interface Ruled {
  /** Unsure if the rules are of several classes. `label` is then merely the first of them. */
  status: 'sure' | 'unsure';
  decidedBy: 'rule';
  label: string;
  labels: string[];
  confidence: null;
  /** Each of those classes. */
  top: { label: string; confidence: null }[];
  rules: ClassRule[];
  reason?: 'rules-conflict';
}

export function ruledBy(rules: ClassRule[]): Ruled {
  const classes = classesOfRules(rules);
  return {
    status: classes.length > 1 ? 'unsure' : 'sure',
    decidedBy: 'rule',
    label: classes[0]!,
    labels: [classes[0]!],
    confidence: null,
    top: classes.map((label) => ({ label, confidence: null })),
    rules,
    reason: classes.length > 1 ? 'rules-conflict' : undefined,
  };
}
