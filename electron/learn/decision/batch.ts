// From a model's decisions, each made alone, to how far each can be trusted in the batch that it came in.
import type { Assessment, Threshold } from '../../../shared/threshold';
import { NO_PASSAGE, type HeldOut } from '../held-out';
import type { Model } from '../model';
import { fitStrays } from './strays';
import { fitThresholds, histogramOf, type Evidence, type SpotCheck } from './threshold';

export interface Decided {
  label: string;
  confidence: number;
  familiar: boolean;
  restConfidence?: number | null;
  /** Truthy if its file name counted. */
  byName?: unknown;
}

/** What one set of held-out results says of documents that were decided in the same way. */
interface Yardstick {
  evidence: Omit<Evidence, 'batch'>;
  strayChances: ReturnType<typeof fitStrays>;
  unchecked: ReturnType<typeof fitThresholds>;
}

function yardstickOf({ actual, predicted, confidences, familiar, restConfidences }: HeldOut): Yardstick {
  const trusts = Array.from(confidences, (confidence, i) => (familiar[i] ? confidence : 0));
  const evidence = {
    heldOut: histogramOf(trusts),
    mistakes: histogramOf(trusts.filter((_, i) => actual[i] !== predicted[i])),
  };
  const strayChances = fitStrays(
    Array.from(confidences, (confidence, i) => ({
      predicted: predicted[i]!,
      confidence,
      restConfidence: restConfidences?.[i] === NO_PASSAGE ? null : restConfidences?.[i],
    })),
  );
  return { evidence, strayChances, unchecked: fitThresholds(evidence) };
}

export class BatchAssessor {
  private readonly classNumbers: Map<string, number>;
  private readonly whole: Yardstick;
  /** For documents whose names said nothing. Examples with telling names were easier than those are. */
  private readonly byText: Yardstick;

  constructor({ classes, heldOut, names }: Pick<Model, 'classes' | 'heldOut' | 'names'>) {
    this.classNumbers = new Map(classes.map((label, k) => [label, k]));
    this.whole = yardstickOf(heldOut);
    this.byText = names ? yardstickOf(names.textHeldOut) : this.whole;
  }

  assess(batch: Decided[]): Assessment[] {
    const chancesOf = ({ strayChances }: Yardstick, some: Decided[]): Iterator<number, undefined> =>
      strayChances(
        some.map(({ label, confidence, restConfidence }) => ({
          predicted: this.classNumbers.get(label)!,
          confidence,
          restConfidence,
        })),
      ).values();
    const named = chancesOf(
      this.whole,
      batch.filter(({ byName }) => byName),
    );
    const unnamed = chancesOf(
      this.byText,
      batch.filter(({ byName }) => !byName),
    );
    return batch.map(({ confidence, familiar, byName }) => {
      const chance = (byName ? named : unnamed).next().value!;
      return { trust: familiar ? confidence * (1 - chance) : 0, familiar: familiar && chance < 0.5 };
    });
  }

  /** The held-out results that are like most of the batch. */
  evidenceFor(batch: Decided[]): Omit<Evidence, 'batch'> {
    return this.yardstickFor(batch).evidence;
  }

  thresholdFor(batch: Decided[], assessments: Assessment[], precision: number, check?: SpotCheck): Threshold {
    const { evidence, unchecked } = this.yardstickFor(batch);
    const thresholds = check ? fitThresholds(evidence, check) : unchecked;
    return thresholds(histogramOf(assessments.map(({ trust }) => trust)), precision);
  }

  /** For a batch just like the held-out documents. */
  forecast(precision: number): Threshold {
    return this.whole.unchecked(this.whole.evidence.heldOut, precision);
  }

  private yardstickFor(batch: Decided[]): Yardstick {
    return 2 * batch.filter(({ byName }) => byName).length > batch.length ? this.whole : this.byText;
  }
}
