// From a model's decisions, each made alone, to how far each can be trusted in the batch that it came in.
import { classPath, levelsOf } from '../../../shared/classes/class-paths';
import { branchesOf, foldResults, type Branch, type Branches } from './branches';
import type { Assessment, Threshold } from '../../../shared/threshold';
import { NO_PASSAGE, type HeldOut } from '../held-out';
import type { Model } from '../model';
import { fitStrays } from './out-of-distribution';
import { fitPrecisions, fitThresholds, histogramOf, type ModelEvidence, type SpotCheck } from './threshold';

export interface Decided {
  label: string;
  confidence: number;
  familiar: boolean;
  restConfidence?: number | null;
  branchConfidences?: number[];
  /** Truthy if its file name counted. */
  byName?: unknown;
  /** Truthy if it was among the model's examples. Its confidence then says nothing of the rest of the batch. */
  isLearned?: unknown;
}

/** What one set of held-out results says of documents that were decided in the same way. */
interface Yardstick {
  evidence: ModelEvidence;
  strayChances: ReturnType<typeof fitStrays>;
  unchecked: ReturnType<typeof fitThresholds>;
  precisionAt: (trust: number) => number;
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
  let precisions: Yardstick['precisionAt'] | undefined;
  return {
    evidence,
    strayChances,
    unchecked: fitThresholds(evidence),
    precisionAt: (trust) => (precisions ??= fitPrecisions(evidence))(trust),
  };
}

type Tested = Pick<Model, 'classes' | 'heldOut'> & { names?: { textHeldOut: HeldOut } };

export class BatchAssessor {
  private readonly classNumbers: Map<string, number>;
  private readonly whole: Yardstick;
  /** For documents whose names said nothing. Examples with telling names were easier than those are. */
  private readonly byText: Yardstick;
  /** One for each depth of the class tree above the deepest. */
  private readonly depths: BranchAssessor[];

  constructor({ classes, heldOut, names }: Tested) {
    this.classNumbers = new Map(classes.map((label, k) => [label, k]));
    this.whole = yardstickOf(heldOut);
    this.byText = names ? yardstickOf(names.textHeldOut) : this.whole;
    const branches =
      heldOut.branchConfidences && (!names || names.textHeldOut.branchConfidences) ? branchesOf(classes) : [];
    this.depths = branches.map((_, n) => createBranchAssessor({ classes, heldOut, names }, branches, n));
  }

  /** For each document, the branches that its label lies in, from the top down. Empty if no class is nested. */
  assessBranches(batch: Decided[]): Branch[][] {
    if (!this.depths.length) return [];
    const byDepth = this.depths.map((assess) => assess(batch));
    return batch.map(({ label }, i) =>
      byDepth.slice(0, levelsOf(label).length - 1).map((branches) => branches[i]!),
    );
  }

  /** The precision that can be promised of documents with just this one's trust. */
  precisionOf({ byName }: Decided, { trust }: Assessment): number {
    return (byName ? this.whole : this.byText).precisionAt(trust);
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
    // Each kind of document is weighed among its own.
    const kindOf = ({ byName, isLearned }: Decided): number => (byName ? 1 : 0) + (isLearned ? 2 : 0);
    const chances = [this.byText, this.whole, this.byText, this.whole].map((yardstick, kind) =>
      chancesOf(
        yardstick,
        batch.filter((decided) => kindOf(decided) === kind),
      ),
    );
    return batch.map((decided) => {
      const { confidence, familiar } = decided;
      const chance = chances[kindOf(decided)]!.next().value!;
      return { trust: familiar ? confidence * (1 - chance) : 0, familiar: familiar && chance < 0.5 };
    });
  }

  /** The held-out results that are like most of the batch. */
  evidenceFor(batch: Decided[]): ModelEvidence {
    return this.yardstickFor(batch).evidence;
  }

  thresholdFor(batch: Decided[], assessments: Assessment[], precision: number, check?: SpotCheck): Threshold {
    const { evidence, unchecked } = this.yardstickFor(batch);
    const thresholds = check ? fitThresholds(evidence, check) : unchecked;
    const trusts = assessments.flatMap(({ trust }, i) => (batch[i]!.isLearned ? [] : trust));
    return thresholds(histogramOf(trusts), precision);
  }

  /** For a batch just like the held-out documents. */
  forecast(precision: number): Threshold {
    return this.whole.unchecked(this.whole.evidence.heldOut, precision);
  }

  private yardstickFor(batch: Decided[]): Yardstick {
    return 2 * batch.filter(({ byName }) => byName).length > batch.length ? this.whole : this.byText;
  }
}

type BranchAssessor = (batch: Decided[]) => Branch[];

/** Assesses a batch as if each branch at the `n`th depth were one class, for which its first class stands. */
function createBranchAssessor(
  { classes, heldOut, names }: Tested,
  branches: Branches,
  n: number,
): BranchAssessor {
  const whole = foldResults(heldOut, branches, n);
  const byText = names ? foldResults(names.textHeldOut, branches, n) : whole;
  const assessor = new BatchAssessor({
    classes,
    heldOut: whole.heldOut,
    names: names && { textHeldOut: byText.heldOut },
  });
  const firsts = new Map(classes.map((label, k) => [label, classes[branches[n]![k]!]!]));
  const divided = new Set([...firsts].flatMap(([label, first]) => (label === first ? [] : first)));
  return (batch) => {
    const folded = batch.map((decided) => ({
      ...decided,
      label: firsts.get(decided.label)!,
      confidence: (decided.byName ? whole : byText).calibrate(decided.branchConfidences?.[n] ?? 0),
    }));
    return assessor.assess(folded).map((assessment, i) => {
      const { label, confidence } = folded[i]!;
      // Being sure of a branch with one class would be being sure of that class.
      const precision = divided.has(label) ? assessor.precisionOf(folded[i]!, assessment) : 0;
      return { label: classPath(levelsOf(label).slice(0, n + 1)), confidence, precision };
    });
  };
}
