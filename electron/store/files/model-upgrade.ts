/** A model's header as it was parsed, before its shape is checked. */
export type Header = Record<string, unknown>;

/** Brings the header of an older format to the present one. The model's scores do not change. */
export function upgradeHeader(header: Header, version: number): Header {
  return [fromFormat1, fromFormat2].slice(version - 1).reduce((older, step) => step(older), header);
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
