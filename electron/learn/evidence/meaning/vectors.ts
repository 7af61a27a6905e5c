// Texts as the language pack's encoder sees them. Its vectors all share one large direction, and those of one language another,
// so they are centred for each script apart before they are compared.
import { columnMeans, denseRow, normalise, zeros, type Dense } from '../../math/dense';
import { MEANING } from '../../tuning';

export interface Meanings {
  /** Names the encoder. Only its own vectors can be compared. */
  encoder: string;
  /** A row for each text. That of a document with no text is all 0. */
  vectors: Dense;
  /** For each text: 1 if it is mostly Chinese, and 0 if not. */
  scripts: Uint8Array;
  /** In training: a row for each class's name and description. */
  classes?: Dense;
}

const SCRIPTS = [0, 1];

export const hasVector = ({ vectors }: Meanings, d: number): boolean => denseRow(vectors, d).some(Boolean);

/** The mean of the documents of each script, [script][dimension]. That of a rare script is drawn towards the mean of all. */
export function centresOf(
  { vectors, scripts, classes }: Meanings,
  documents: Iterable<number>,
): Float32Array {
  const [sums, sizes] = [zeros(SCRIPTS.length, vectors.columns), SCRIPTS.map(() => 0)];
  for (const d of documents) {
    const [own, sum] = [denseRow(vectors, d), denseRow(sums, scripts[d]!)];
    for (let i = 0; i < own.length; i++) sum[i]! += own[i]!;
    sizes[scripts[d]!]!++;
  }
  const size = sizes[0]! + sizes[1]!;
  const overall = size ? columnMeans(sums).map((mean) => (mean * sums.rows) / size) : columnMeans(classes!);
  const weight = MEANING.centreWeight;
  return sums.values.map(
    (sum, at) =>
      (sum + weight * overall[at % sums.columns]!) / (sizes[Math.floor(at / sums.columns)]! + weight),
  );
}

/** Writes a document's centred vector, at unit length, to `out`. */
export function centreInto(
  out: Float32Array,
  { vectors, scripts }: Meanings,
  d: number,
  centres: Float32Array,
): void {
  const [own, at] = [denseRow(vectors, d), scripts[d]! * out.length];
  for (let i = 0; i < out.length; i++) out[i] = own[i]! - centres[at + i]!;
  normalise(out);
}

/** The documents' centred vectors, followed by those of any classes. */
export function centredVectors(
  meanings: Meanings,
  documents: Uint32Array,
  centres = centresOf(meanings, documents),
): Dense {
  const { vectors, scripts, classes } = meanings;
  const out = zeros(documents.length + (classes?.rows ?? 0), vectors.columns);
  documents.forEach((d, row) => centreInto(denseRow(out, row), meanings, d, centres));
  if (!classes) return out;
  // Descriptions have a style of their own, which would make some of them near to every document. Their own mean shows it.
  const usualScript = Number(2 * documents.filter((d) => scripts[d]).length > documents.length);
  const share = MEANING.descriptionsShare;
  const centre = columnMeans(classes).map(
    (mean, i) => share * mean + (1 - share) * centres[usualScript * out.columns + i]!,
  );
  for (let k = 0; k < classes.rows; k++) {
    const row = denseRow(out, documents.length + k);
    row.set(denseRow(classes, k).map((value, i) => value - centre[i]!));
    normalise(row);
  }
  return out;
}
