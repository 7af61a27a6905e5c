// AssemblyScript. A search of an inverted index, whose arrays inverted-index.ts describes.

/** out[document] += Σ x[term] · the document's value for the term, over the classes from `first` up to `end`. */
export function accumulate(
  rowIndices: usize,
  rowValues: usize,
  length: usize,
  starts: usize,
  classCount: usize,
  first: usize,
  end: usize,
  documents: usize,
  values: usize,
  out: usize,
): void {
  for (let i: usize = 0; i < 4 * length; i += 4) {
    const term = starts + 4 * classCount * load<u32>(rowIndices + i);
    const x = load<f32>(rowValues + i);
    for (let at = 4 * load<u32>(term + 4 * first), stop = 4 * load<u32>(term + 4 * end); at < stop; at += 4) {
      const cell = out + 4 * load<u32>(documents + at);
      store<f32>(cell, load<f32>(cell) + x * load<f32>(values + at));
    }
  }
}
