// Each text's term counts, kept so that retraining segments only new texts. They are stored as one blob, in this
// machine's byte order: the text's length (u32), then its terms' keys (u32 each), then their counts (u16 each).
import { createHash } from 'node:crypto';
import type { TermRule } from '../../learn/recipe';
import type { TermCounts } from '../../learn/features/terms';
import type { Library } from '../database/library';

/** Raise it when the same text and rule would give other counts, or the blob's layout changes. */
const COUNTS_VERSION = 3;

/** Stored counts are valid only under the rule and the version that made them. */
export function ruleKey(rule: TermRule): string {
  // A rule that was read from a model's file has its fields in another order than the one that it was trained with.
  const fields = Object.entries(rule).sort(([a], [b]) => (a < b ? -1 : 1));
  return createHash('sha256')
    .update(JSON.stringify([COUNTS_VERSION, fields]))
    .digest('base64url')
    .slice(0, 16);
}

/** The blob for document `d` of a chunk. */
export function packCounts({ offsets, keys, counts, lengths }: TermCounts, d: number): Uint8Array {
  const [start, end] = [offsets[d]!, offsets[d + 1]!];
  const data = new Uint8Array(4 + 6 * (end - start));
  const views = viewsOf(data);
  views.lengths[0] = lengths[d]!;
  views.keys.set(keys.subarray(start, end));
  views.counts.set(counts.subarray(start, end));
  return data;
}

/** A blob as a chunk of one document, without copying it. */
export function viewsOf({ buffer, byteOffset, length }: Uint8Array): TermCounts {
  const terms = (length - 4) / 6;
  return {
    offsets: Uint32Array.of(0, terms),
    lengths: new Uint32Array(buffer, byteOffset, 1),
    keys: new Uint32Array(buffer, byteOffset + 4, terms),
    counts: new Uint16Array(buffer, byteOffset + 4 + 4 * terms, terms),
  };
}

export function findCounts(library: Library, contentId: number, rule: string): Uint8Array | undefined {
  return library.get<{ data: Uint8Array }>(
    'SELECT data FROM counts WHERE content_id = ? AND rule = ?',
    contentId,
    rule,
  )?.data;
}

/** Does nothing if the text was removed while it was being counted. */
export function putCounts(
  library: Library,
  contentId: number,
  text: string,
  rule: string,
  data: Uint8Array,
): void {
  library.run(
    'INSERT OR REPLACE INTO counts (content_id, rule, data) SELECT id, ?, ? FROM contents WHERE id = ? AND text = ?',
    ...[rule, data, contentId, text],
  );
}
