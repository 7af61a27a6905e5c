// From a model's decisions, each made alone, to how far each can be trusted in the batch that it came in.
import type { Assessment, Threshold } from '../../../shared/threshold';
import { NO_PASSAGE, type Model } from '../model';
import { fitStrays } from './strays';
import { fitThresholds, histogramOf, type Evidence, type SpotCheck } from './threshold';

export interface Decided {
  label: string;
  confidence: number;
  familiar: boolean;
  restConfidence?: number | null;
}

export class BatchAssessor {
  readonly evidence: Omit<Evidence, 'batch'>;
  private readonly classNumbers: Map<string, number>;
  private readonly strayChances: ReturnType<typeof fitStrays>;
  private readonly unchecked: ReturnType<typeof fitThresholds>;

  constructor({ classes, heldOut }: Pick<Model, 'classes' | 'heldOut'>) {
    const { actual, predicted, confidences, familiar, restConfidences } = heldOut;
    const trusts = Array.from(confidences, (confidence, i) => (familiar[i] ? confidence : 0));
    this.evidence = {
      heldOut: histogramOf(trusts),
      mistakes: histogramOf(trusts.filter((_, i) => actual[i] !== predicted[i])),
    };
    this.unchecked = fitThresholds(this.evidence);
    this.classNumbers = new Map(classes.map((label, k) => [label, k]));
    this.strayChances = fitStrays(
      Array.from(confidences, (confidence, i) => ({
        predicted: predicted[i]!,
        confidence,
        restConfidence: restConfidences?.[i] === NO_PASSAGE ? null : restConfidences?.[i],
      })),
    );
  }

  assess(batch: Decided[]): Assessment[] {
    const chances = this.strayChances(
      batch.map(({ label, confidence, restConfidence }) => ({
        predicted: this.classNumbers.get(label)!,
        confidence,
        restConfidence,
      })),
    );
    return batch.map(({ confidence, familiar }, i) => ({
      trust: familiar ? confidence * (1 - chances[i]!) : 0,
      familiar: familiar && chances[i]! < 0.5,
    }));
  }

  thresholdFor(batch: Assessment[], precision: number, check?: SpotCheck): Threshold {
    const thresholds = check ? fitThresholds(this.evidence, check) : this.unchecked;
    return thresholds(histogramOf(batch.map(({ trust }) => trust)), precision);
  }

  /** For a batch just like the held-out documents. */
  forecast(precision: number): Threshold {
    return this.unchecked(this.evidence.heldOut, precision);
  }
}
