import { GuileiError } from '../../../shared/errors';
import { findBoilerplate } from '../../learn/features/boilerplate';
import { buildCorpus } from '../../learn/features/build-corpus';
import type { Corpus } from '../../learn/features/corpus';
import type { TermCounts } from '../../learn/features/terms';
import type { Recipe } from '../../learn/recipe';
import { withCommonTerms } from '../../learn/sharing/common-terms';
import { countClassNames } from '../../text/class-names';
import { classTexts } from '../../learn/features/class-names';
import type { TrainingData } from '../../learn/train';
import { release } from './tasks';

/** `numbers`, `labelSets` and `testStart` are as `buildCorpus` takes them. The documents from `pileStart` on are unsorted. */
interface Documents {
  chunks: TermCounts[];
  numbers: Uint16Array;
  labelSets?: number[][];
  testStart: number;
  pileStart: number;
}

/** The corpus of the labelled documents and, for the default method, a second that has any unsorted ones too. */
export function buildCorpora(
  { chunks, numbers, labelSets, testStart, pileStart }: Documents,
  { classes, descriptions }: Pick<TrainingData, 'classes' | 'descriptions'>,
  { method, weighting, forSharing }: Recipe,
): TrainingData {
  const classNames =
    method === 'auto'
      ? countClassNames(classes, descriptions?.some(Boolean) ? classTexts({ classes, descriptions }) : [])
      : undefined;
  const build = (labels: Uint16Array): Corpus => {
    const whole = buildCorpus(chunks, labels, classes.length, weighting, {
      labelSets,
      classNames,
      testStart,
    });
    // A class list is the person's own words, so with no documents there is nothing to hide.
    return forSharing && whole.labels.length ? withCommonTerms(whole) : whole;
  };
  const corpus = build(numbers);
  if (!corpus.keys.length) throw new GuileiError('nothing-to-share');
  const withPile =
    classNames && pileStart < numbers.length
      ? { corpus: build(numbers.slice().fill(classes.length, pileStart)), start: pileStart }
      : undefined;
  release(chunks);
  return { classes, descriptions, corpus: { ...corpus, boilerplate: findBoilerplate(corpus) }, withPile };
}
