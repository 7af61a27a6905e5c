import type { FusedSource } from '../evidence/fusion';
import type { Vocabulary } from '../features/weighting';
import type { HeldOut } from '../held-out';
import { range } from '../math/matrix';
import type { Model } from '../model';

/**
 * The model without what identifies its documents. Every field is named, and the type
 * requires them all, so that a new one cannot be shared without a decision here. Not for KNN.
 */
export function redact(model: Model): Model {
  const { estimator, boilerplate, sources } = model;
  if (estimator.kind === 'knn') throw new Error('A KNN model consists of its documents.');
  const { vocabulary, select } = inKeyOrder(model.vocabulary);
  const kept = new Set(boilerplate && vocabulary.keys);
  const known = (keys: Uint32Array): Uint32Array => keys.filter((key) => kept.has(key));
  const forms = boilerplate?.forms;
  const redacted: { [Field in keyof Required<Model>]: Model[Field] } = {
    recipe: { ...model.recipe, forSharing: true },
    classes: model.classes,
    descriptions: model.descriptions,
    // Which of them may be shared depends on the documents: see `withSharedRules`.
    rules: undefined,
    classSizes: model.classSizes,
    vocabulary,
    estimator:
      estimator.kind === 'packed'
        ? { ...estimator, weights: select(estimator.weights), scales: select(estimator.scales) }
        : { ...estimator, weights: select(estimator.weights) },
    documentNames: [],
    classWeights: model.classWeights,
    calibration: model.calibration,
    labelSetRule: model.labelSetRule,
    noveltyLimits: model.noveltyLimits,
    boilerplate: boilerplate && {
      marks: known(boilerplate.marks),
      terms: known(boilerplate.terms),
      forms: forms && { marks: known(forms.marks), terms: known(forms.terms), titles: known(forms.titles) },
    },
    restCalibration: model.restCalibration,
    pile: undefined,
    sources: sources.map(redactSource),
    wantsPack: undefined,
    typicalShare: model.typicalShare,
    heldOut: withoutFingerprints(model.heldOut),
    // Their number still counts the documents.
    otherFingerprints: model.otherFingerprints?.map(() => 0),
  };
  return redacted;
}

function redactSource(source: FusedSource): FusedSource {
  const { fitted } = source;
  const heldOutBefore = withoutFingerprints(source.heldOutBefore);
  // Meaning keeps only means and a direction for each class.
  if (!('vocabulary' in fitted)) return { ...source, heldOutBefore };
  const { vocabulary, select } = inKeyOrder(fitted.vocabulary);
  const hyperplanes = { ...fitted.hyperplanes, weights: select(fitted.hyperplanes.weights) };
  return { ...source, fitted: { vocabulary, hyperplanes }, heldOutBefore };
}

const withoutFingerprints = (heldOut: HeldOut): HeldOut => ({
  ...heldOut,
  fingerprints: heldOut.fingerprints.map(() => 0),
});

/** Reorders an array that is laid out [term][…]. */
type Select = <Values extends Float32Array | Int8Array | Uint32Array>(values: Values) => Values;

/** Training leaves equally common terms in the order in which it read them, which would spell out their sentences. */
function inKeyOrder({ keys, termWeights }: Vocabulary): { vocabulary: Vocabulary; select: Select } {
  const order = range(keys.length).sort((a, b) => keys[a]! - keys[b]!);
  const select: Select = (values) => {
    const width = values.length / keys.length;
    const selected = values.slice() as typeof values;
    order.forEach((term, i) => selected.set(values.subarray(term * width, (term + 1) * width), i * width));
    return selected;
  };
  return { vocabulary: { keys: select(keys), termWeights: select(termWeights) }, select };
}
