// From a document's scores to several labels. Each of its best classes k gets a probability of its own,
//   pₖ = σ(c·xₖ + oₖ),
// where xₖ is the class's score with its circumstances (see `inputsFor`). The offset oₖ moves class k's threshold, as
// SCut does; but it is drawn towards 0, because a small class's own best threshold is mostly chance.
// The confidence that the whole set is right is Π pₖ over the classes given, times Π (1 − pₖ) over the rest, corrected by
// one more logistic regression. Everything is fitted to held-out documents.
import { isSameSet } from '../../../shared/classes/label-sets';
import { dot, fitLogistic, logit, sigmoid, smoothTarget, type LogisticExample } from '../math/logistic';
import { bestOf } from '../math/matrix';
import { LABEL_SETS } from '../tuning';

export interface LabelSetRule {
  /** RCut's number of labels for every document. Null where each class must pass its threshold. */
  count: number | null;
  /** So many of a document's best classes are considered. */
  candidates: number;
  /** [class][class]: the held-out documents that have both. On the diagonal, those that have the one. */
  together: Uint32Array;
  /** c, which all classes share. */
  coefficients: number[];
  /** oₖ */
  offsets: Float32Array;
  /** Of the set's log-odds, and 1. */
  correction: number[];
}

export interface ScoredDocument {
  scores: Float32Array;
  /** Its distinct terms. */
  size: number;
}

/** A held-out document, with its true classes. */
export interface ScoredSet extends ScoredDocument {
  labels: number[];
}

export interface LabelSet {
  /** At least one, the likeliest first. */
  labels: number[];
  /** The estimated probability that these are exactly its labels. */
  confidence: number;
  /** The classes considered, each with pₖ. The labels come first. */
  ranked: { label: number; chance: number }[];
}

export const SET_INPUTS = LABEL_SETS.prior.length;
const UNCORRECTED = [1, 0];

/** Each input is scaled so that a coefficient within about 1 of the prior is plausible. */
function inputsFor(
  { scores, size }: ScoredDocument,
  [best, second]: number[],
  k: number,
  together: Uint32Array,
  ownLabels: number[] = [],
): number[] {
  // A document that the counts were made from must not vouch for itself.
  const shared = (a: number, b: number): number =>
    together[a * scores.length + b]! - Number(ownLabels.includes(a) && ownLabels.includes(b));
  const isBest = k === best;
  const rival = scores[isBest ? second! : best!]!;
  const company = isBest
    ? 0
    : Math.log((shared(k, best!) + 0.5) / (Math.min(shared(k, k), shared(best!, best!)) + 10)) + 3;
  return [
    3 * scores[k]!,
    3 * rival,
    // The best class is right unless another takes its place; any other must be a label beside it.
    2 * Number(isBest),
    isBest ? 3 * rival : 0,
    // How often it goes with the best class.
    company,
    // A long text has room for more labels, and each of them scores lower.
    Math.log((1 + size) / 200),
    Math.log((1 + shared(k, k)) / 100),
    2,
  ];
}

type Thresholds = Omit<LabelSetRule, 'correction'>;

function rank(document: ScoredDocument, rule: Thresholds): LabelSet['ranked'] {
  const { count, candidates, together, coefficients, offsets } = rule;
  const best = bestOf(document.scores, candidates);
  const ranked = best.map((label) => ({
    label,
    chance: sigmoid(dot(coefficients, inputsFor(document, best, label, together)) + offsets[label]!),
  }));
  return count === null ? ranked.sort((a, b) => b.chance - a.chance) : ranked;
}

function choose(ranked: LabelSet['ranked'], { count }: Thresholds): number[] {
  const passing = ranked.filter(({ chance }) => chance >= LABEL_SETS.leastChance).length;
  return ranked.slice(0, count ?? Math.max(1, passing)).map(({ label }) => label);
}

/** What the correction reads: the log-odds of exactly these labels, were the classes independent. */
function oddsOf(ranked: LabelSet['ranked'], labels: number[]): number[] {
  const chances = ranked.map(({ label, chance }) => (labels.includes(label) ? chance : 1 - chance));
  const areConsidered = labels.every((k) => ranked.some(({ label }) => label === k));
  return [logit(chances.reduce((product, chance) => product * chance, Number(areConsidered))), 1];
}

export function predictLabelSet(document: ScoredDocument, rule: LabelSetRule): LabelSet {
  const ranked = rank(document, rule);
  const labels = choose(ranked, rule);
  return { labels, ranked, confidence: sigmoid(dot(rule.correction, oddsOf(ranked, labels))) };
}

/** The estimated probability that a document's labels are exactly these. */
export function confidenceInSet(document: ScoredDocument, rule: LabelSetRule, labels: number[]): number {
  return sigmoid(dot(rule.correction, oddsOf(rank(document, rule), labels)));
}

function fitThresholds(
  documents: ScoredSet[],
  classCount: number,
  { count, candidates }: Pick<LabelSetRule, 'count' | 'candidates'>,
  start?: number[],
): Thresholds {
  const together = new Uint32Array(classCount * classCount);
  for (const { labels } of documents)
    for (const a of labels) for (const b of labels) together[a * classCount + b]!++;

  const byClass = Array.from({ length: classCount }, (): LogisticExample[] => []);
  for (const document of documents) {
    const best = bestOf(document.scores, candidates);
    for (const k of best)
      byClass[k]!.push({
        inputs: inputsFor(document, best, k, together, document.labels),
        target: smoothTarget(document.labels.includes(k), candidates * documents.length),
      });
  }
  const coefficients = fitLogistic(byClass.flat(), LABEL_SETS.prior, { start });
  const offsets = Float32Array.from(byClass, (examples) => {
    const inputs = [LABEL_SETS.offsetSpread];
    const rest = examples.map(({ target, ...own }) => ({
      inputs,
      target,
      base: dot(coefficients, own.inputs),
    }));
    return LABEL_SETS.offsetSpread * fitLogistic(rest, [0])[0]!;
  });
  return { count, candidates, together, coefficients, offsets };
}

/** Room for the labels of all but one document in a hundred, and for three wrong ones. */
function candidatesFor(documents: ScoredSet[], classCount: number): number {
  const counts = Uint16Array.from(documents, ({ labels }) => labels.length).sort();
  return Math.min(classCount, (counts[Math.floor(0.99 * counts.length)] ?? 1) + 3);
}

/**
 * Thresholds give too good a score on the documents that they were fitted on. So `ruleWithout` gives the rule for one of those
 * documents, whose thresholds were fitted on the other parts.
 */
export function calibrateLabelSets(
  documents: ScoredSet[],
  partOf: (document: number) => number,
  classCount: number,
  count: number | null,
): { rule: LabelSetRule; ruleWithout: (document: number) => LabelSetRule } {
  const candidates = Math.max(count ?? 0, candidatesFor(documents, classCount));
  const whole = fitThresholds(documents, classCount, { count, candidates });
  const without = new Map(
    [...new Set(documents.map((_, i) => partOf(i)))].map((part) => {
      const others = documents.filter((_, i) => partOf(i) !== part);
      return [part, fitThresholds(others, classCount, whole, whole.coefficients)];
    }),
  );
  const examples = documents.map((document, i) => {
    const ranked = rank(document, without.get(partOf(i))!);
    const labels = choose(ranked, whole);
    return {
      inputs: oddsOf(ranked, labels),
      target: smoothTarget(isSameSet(labels, document.labels), documents.length),
    };
  });
  const correction = fitLogistic(examples, UNCORRECTED);
  return { rule: { ...whole, correction }, ruleWithout: (i) => ({ ...without.get(partOf(i))!, correction }) };
}
