/** A model's header as it was parsed, before its shape is checked. */
export type Header = Record<string, unknown>;

/** Brings the header of an older format to the present one. The model's scores do not change. */
export function upgradeHeader(header: Header, version: number): Header {
  return version === 1 ? fromFormat1(header) : header;
}

function fromFormat1({ machine, floors, ...rest }: Header): Header {
  return { ...rest, estimator: machine, noveltyLimits: floors };
}
