/** A model's header as it was parsed, before its shape is checked. */
export type Header = Record<string, unknown>;

/** Brings the header of an older format to the present one. The model's scores do not change. Format 5 adds
 * rules, which a model need not have; its number keeps an older release from passing over them in silence. */
export function upgradeHeader(header: Header, version: number): Header {
  return [fromFormat1, fromFormat2, fromFormat3]
    .slice(version - 1)
    .reduce((older, step) => step(older), header);
}

function fromFormat1({ machine, floors, ...rest }: Header): Header {
  return { ...rest, estimator: machine, noveltyLimits: floors };
}

/** The name `ngrams` has passed to a rule that takes no words. */
function fromFormat2(header: Header): Header {
  const recipe = header.recipe as Header & { terms: Header };
  if (recipe.terms.kind !== 'ngrams') return header;
  return { ...header, recipe: { ...recipe, terms: { ...recipe.terms, kind: 'ngrams-and-words' } } };
}

function withInverseTemperature({ calibration, ...rest }: Header): Header {
  const { sharpness, coefficients } = calibration as Header;
  return { ...rest, calibration: { inverseTemperature: sharpness, coefficients } };
}

/** The model of file names has become one of a list of sources. */
function fromFormat3({ passages, guessed, names, ...rest }: Header): Header {
  const sources = (names ? [names as Header] : []).map(
    ({ vocabulary, hyperplanes, powers, textHeldOut, ...same }) => ({
      leastChance: 0,
      ...withInverseTemperature(same),
      kind: 'name',
      fitted: { vocabulary, hyperplanes },
      powers: { before: (powers as Header).text, own: (powers as Header).name },
      heldOutBefore: textHeldOut,
    }),
  );
  return { ...withInverseTemperature(rest), boilerplate: passages, pile: guessed, sources };
}
