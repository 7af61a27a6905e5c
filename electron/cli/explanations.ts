import type { Estimate } from '../../shared/estimate';
import type { Guess, KnnExplanation, SimilarDocument, WordExplanation } from '../../shared/explanation';
import type { Threshold, UnsureCause } from '../../shared/threshold';
import { joinLabels, labelsOf } from '../../shared/classes/label-sets';
import type { Classified } from '../service/classifying/classifying';
import { counted, percent, placeOf, table } from './print';

const UNSURE_CAUSES: Record<UnsureCause, string> = {
  corrected: 'you gave it another class in the spot check',
  unfamiliar: 'it is unlike the examples of any class',
  stale: 'the model learned a label that has since been taken back',
  'low-confidence': 'the confidence is too low for the precision',
  'too-few-examples': 'the model has too few examples to promise the precision',
  'unlike-examples': 'these documents differ from the examples',
  'out-of-reach': 'the model is not confident enough of these documents for the precision',
};

export const UNLIKE_EXAMPLES = `${UNSURE_CAUSES['unlike-examples']}. A few answers would settle it: add --spot-check answers.jsonl.`;

export function describeEstimate({ accuracy: { estimate, low, high }, answers }: Estimate): string {
  const basis = answers
    ? `by ${counted(answers, 'random answer')} and the model’s tests`
    : 'by the model’s tests alone';
  const [about, least, most] = [estimate, low, high].map((share) => Math.round(100 * share));
  return `About ${about}% of the classes are right (95% interval: ${least} to ${most}), ${basis}.`;
}

export function describeThreshold({ precision, obstacle, reviewShare }: Threshold): string {
  if (obstacle === 'unlike-examples')
    return `Nothing is marked sure at ${percent(precision)}: ${UNLIKE_EXAMPLES}`;
  return obstacle
    ? `Nothing is marked sure at ${percent(precision)}: ${UNSURE_CAUSES[obstacle]}; check a sample with --spot-check, lower --precision, or train on more documents.`
    : `At ${percent(precision)} precision, expect to review about ${percent(reviewShare)} of documents like these.`;
}

const figure = (value: number | null): string => value?.toFixed(3) ?? '';

function documentTable(heading: string, documents: SimilarDocument[]): string {
  const rows = documents.map(({ name, sheet, row, similarity, ...labels }) => [
    placeOf({ path: name, sheet, row }),
    joinLabels(labelsOf(labels)),
    figure(similarity),
  ]);
  return table([[heading, 'Class', 'Similarity'], ...rows], [0, 1]);
}

function describeWords(
  { rival, closeTo, wordsFor, wordsAgainst }: WordExplanation,
  byMeaning?: Guess,
): string[] {
  const list = (words: WordExplanation['wordsFor']): string =>
    words.map(({ word }) => word).join(', ') || '(none)';
  const words = [`For: ${list(wordsFor)}`, `Against, towards ${rival}: ${list(wordsAgainst)}`];
  if (!byMeaning) return words;
  const meaning = `Close in meaning to the ${closeTo} of ${byMeaning.label}: ${percent(byMeaning.confidence)}`;
  return wordsFor.length || wordsAgainst.length ? [meaning, ...words] : [meaning];
}

function describeSearch({ candidates, neighbours }: KnnExplanation): string[] {
  const rows = candidates.map(({ label, score, centreSimilarity, threshold }) => [
    label,
    ...[score, centreSimilarity, threshold].map(figure),
  ]);
  return [
    table([['Candidate', 'Score', 'To centre', 'Threshold'], ...rows]),
    documentTable('Neighbour', neighbours),
  ];
}

/** Indented lines, to go under the document's own. */
export function describeExplanation({
  reason,
  top,
  byName,
  byMeaning,
  explanation,
  similar,
}: Classified): string {
  return [
    ...(reason ? [`Unsure because ${UNSURE_CAUSES[reason]}.`] : []),
    `Likeliest: ${top.map(({ label, confidence }) => `${label} ${percent(confidence)}`).join(', ')}`,
    ...(byName ? [`By its name alone: ${byName.label} ${percent(byName.confidence)}`] : []),
    ...(!explanation
      ? []
      : 'rival' in explanation
        ? describeWords(explanation, byMeaning)
        : describeSearch(explanation)),
    ...(similar ? [documentTable('Most similar', similar)] : []),
  ]
    .join('\n')
    .replace(/^/gm, '    ');
}
