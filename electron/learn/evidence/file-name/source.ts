// A file's name as evidence: a linear SVM on the name's characters, pairs, words and ending.
import { buildCorpus } from '../../features/build-corpus';
import { NO_LABEL, type Corpus } from '../../features/corpus';
import { createTransformer, fitFeaturiser } from '../../features/featuriser';
import type { Weighting } from '../../features/schemes';
import { blockOf, type TermCounts } from '../../features/terms';
import type { Vocabulary } from '../../features/weighting';
import { createLinearScorer, type Hyperplanes } from '../../learners/linear';
import { trainSvm } from '../../learners/svm';
import { examplesOf, range, rowOf, type Matrix, type Vector } from '../../math/matrix';
import { withCommonNameTerms } from '../../sharing/common-terms';
import { FILE_NAME, SVM } from '../../tuning';
import type { EvidenceSource } from '../source';

/** `letters` are a name's single Han characters and Latin words; `words` are the Latin words again. */
export const NAME_BLOCKS = { letters: 0, pairs: 1, words: 2, ending: 3 } as const;
const WEIGHTING: Weighting = { kind: 'entropy', blockFactors: [0.9, 1.1, 0.5, 0.35] };

export interface NameModel {
  vocabulary: Vocabulary;
  hyperplanes: Hyperplanes;
}

/** The function takes a name's vector and the number of its distinct terms, known or not. */
function createNameScorer({
  vocabulary: { keys },
  hyperplanes: { weights, biases },
}: NameModel): (x: Vector, distinctTerms: number) => Float32Array | undefined {
  // Without the biases, a name that is barely known favours no class.
  const score = createLinearScorer({ weights, biases: new Float32Array(biases.length) });
  return (x, distinctTerms) => {
    const known = x.indices.filter((_, i) => x.values[i]);
    // An ending or a lone character is no evidence by itself.
    const blocks = Array.from(known, (term) => blockOf(keys[term]!));
    if (!blocks.includes(NAME_BLOCKS.pairs) && !blocks.includes(NAME_BLOCKS.words)) return undefined;
    // The vector has unit length however little of the name is known, so the scores are shrunk by the known share.
    const scale = Math.sqrt(known.length / distinctTerms);
    return score(x).map((value) => scale * value);
  };
}

function fitRows(names: Corpus, train: Uint32Array, test: Uint32Array, seed: number): [NameModel, Matrix] {
  const examples = examplesOf(names, train);
  const { vocabulary, transform } = fitFeaturiser(names, examples, WEIGHTING);
  const matrix = transform(train, test);
  return [
    { vocabulary, hyperplanes: trainSvm(matrix, examples, { ...SVM, cost: FILE_NAME.cost }, seed) },
    matrix,
  ];
}

export const FILE_NAME_SOURCE: EvidenceSource<TermCounts, NameModel> = {
  learn(counts, { labelSets, classCount, splits, corpus, recipe: { seed, forSharing } }) {
    const { offsets } = counts;
    const labels = Uint16Array.from(labelSets, ([first = NO_LABEL], d) =>
      offsets[d + 1]! > offsets[d]! ? first : NO_LABEL,
    );
    const named = labels.filter((label) => label !== NO_LABEL).length;
    const labelled = labelSets.filter(({ length }) => length).length;
    if (named < Math.max(FILE_NAME.minNames, FILE_NAME.minShare * labelled)) return undefined;
    const all = buildCorpus([counts], labels, classCount, WEIGHTING, {
      labelSets: corpus.labelSets && labelSets,
    });
    const names = forSharing ? withCommonNameTerms(all, corpus) : all;
    if (!names.keys.length) return undefined;

    const rows = range(names.labels.length);
    const heldOut = new Map<number, Float32Array>();
    for (const split of splits) {
      const [train, test] = [new Set(split.train), new Set(split.test)].map((documents) =>
        rows.filter((row) => documents.has(names.origins[row]!)),
      ) as [Uint32Array, Uint32Array];
      if (!train.length || !test.length) continue;
      const [model, matrix] = fitRows(names, train, test, seed);
      const score = createNameScorer(model);
      for (const row of test) {
        const scores = score(rowOf(matrix, row), names.sizes[row]!);
        if (scores) heldOut.set(names.origins[row]!, scores);
      }
    }
    return { heldOut, fit: () => fitRows(names, rows, new Uint32Array(), seed)[0] };
  },

  createScorer(model) {
    const [transform, score] = [createTransformer(model.vocabulary, WEIGHTING), createNameScorer(model)];
    return (counts, d) => score(transform(counts, d), counts.offsets[d + 1]! - counts.offsets[d]!);
  },
};
