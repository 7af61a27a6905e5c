// A group's telling words: those that many of its documents use, and few of the other groups'.
import type { Layout } from '../explain/explanation';

const WORDS = 8;
/** Added to both shares of documents before their ratio is taken, so that a word that others never use gains only so much. */
const SMOOTHING = 0.05;

interface Use {
  spelling: string;
  documents: number;
  /** The sum over those documents of 1 + ln(occurrences). */
  weight: number;
}

function usesIn(documents: Layout['words'][]): Map<string, Use> {
  const uses = new Map<string, Use>();
  for (const words of documents) {
    const counts = new Map<string, number>();
    for (const { key, spelling } of words) {
      // A code or a date is no name for a group.
      if (/\d/.test(key)) continue;
      counts.set(key, (counts.get(key) ?? 0) + 1);
      if (!uses.has(key)) uses.set(key, { spelling, documents: 0, weight: 0 });
    }
    counts.forEach((count, key) => {
      uses.get(key)!.documents++;
      uses.get(key)!.weight += 1 + Math.log(count);
    });
  }
  return uses;
}

/** From the words of some documents of each group, to each group's words, the most telling first. */
export function tellingWords(groups: Layout['words'][][]): string[][] {
  const uses = groups.map(usesIn);
  const total = groups.reduce((sum, { length }) => sum + length, 0);
  const everywhere = new Map<string, number>();
  for (const own of uses)
    own.forEach(({ documents }, key) => everywhere.set(key, (everywhere.get(key) ?? 0) + documents));

  return uses.map((own, k) => {
    const size = groups[k]!.length;
    return [...own]
      .map(([key, { spelling, documents, weight }]) => {
        const elsewhere = (everywhere.get(key)! - documents) / (total - size || 1);
        const contrast = Math.log((documents / size + SMOOTHING) / (elsewhere + SMOOTHING));
        return { spelling, isShared: documents > 1, score: weight * contrast };
      })
      .filter(({ score }) => score > 0)
      .sort((a, b) => Number(b.isShared) - Number(a.isShared) || b.score - a.score)
      .slice(0, WORDS)
      .map(({ spelling }) => spelling);
  });
}
