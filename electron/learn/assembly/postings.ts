// AssemblyScript. A search of an inverted index, whose arrays inverted-index.ts describes.

/**
 * out[document] += Σ x[term] · the document's value for the term, over some runs of neighbouring classes. `runs` holds
 * each run's first class and the class after its last. A term's runs lie close together, so they are taken in one go.
 */
export function accumulate(
  rowIndices: usize,
  rowValues: usize,
  length: usize,
  starts: usize,
  classCount: usize,
  runs: usize,
  runCount: usize,
  documents: usize,
  values: usize,
  out: usize,
): void {
  for (let i: usize = 0; i < 4 * length; i += 4) {
    const term = starts + 4 * classCount * load<u32>(rowIndices + i);
    const x = load<f32>(rowValues + i);
    for (let run = runs; run < runs + 8 * runCount; run += 8) {
      const stop = 4 * load<u32>(term + 4 * load<u32>(run, 4));
      for (let at = 4 * load<u32>(term + 4 * load<u32>(run)); at < stop; at += 4) {
        const cell = out + 4 * load<u32>(documents + at);
        store<f32>(cell, load<f32>(cell) + x * load<f32>(values + at));
      }
    }
  }
}
