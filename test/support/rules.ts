export const kind = (value) => ({ field: 'kind', value });
export const nameHas = (value) => ({ field: 'name', value });
export const textHas = (value) => ({ field: 'text', value });

/** Files that are known by their endings and hold no text. Each has bytes of its own. */
export const withoutText = (...names) =>
  Object.fromEntries(
    names.map((name) => [name, Buffer.concat([Buffer.alloc(400, '00010203ff', 'hex'), Buffer.from(name)])]),
  );
