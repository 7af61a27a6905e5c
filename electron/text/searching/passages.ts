// The parts of a text that are shown for a search.
import type { Hit } from './patterns';

/** Gives the places of a search's hits, in order. */
export type HitFinder = (text: string, most?: number) => Hit[];

const PASSAGES = 30;
/** On each side of a hit. */
const PASSAGE_CHARACTERS = 60;

/** The passages around the first hits that end past `from`, each with the places of its hits. */
export function passagesAfter(
  text: string,
  from: number,
  findHits: HitFinder,
): { text: string; hits: Hit[] }[] {
  // Starting a little early finds a hit that straddles `from`.
  const rest = text.slice(Math.max(0, from - 200));
  const shown = rest.length - (text.length - from);
  const passages: { start: number; end: number; hits: Hit[] }[] = [];
  for (const hit of findHits(rest, 20 * PASSAGES).filter(({ end }) => end > shown)) {
    if (hit.start >= (passages.at(-1)?.end ?? 0))
      passages.push({ start: Math.max(0, hit.start - PASSAGE_CHARACTERS), end: 0, hits: [] });
    const passage = passages.at(-1)!;
    passage.end = hit.end + PASSAGE_CHARACTERS;
    passage.hits.push({ start: hit.start - passage.start, end: hit.end - passage.start });
  }
  return passages.slice(0, PASSAGES).map(({ start, end, hits }) => ({ text: rest.slice(start, end), hits }));
}

/** About what a list's row has room for. */
const ROW_CHARACTERS = 30;

/** Where the stretch starts that holds the most of the query. A word that is repeated counts once. */
export function bestPassage(text: string, hits: Hit[]): number | undefined {
  let [best, bestLength] = [hits[0]?.start, 0];
  hits.forEach(({ start }, first) => {
    const words = new Set<string>();
    for (let i = first; i < hits.length && hits[i]!.end <= start + ROW_CHARACTERS; i++)
      words.add(text.slice(hits[i]!.start, hits[i]!.end).toLowerCase());
    const { length } = [...words].join('');
    if (length > bestLength) [best, bestLength] = [start, length];
  });
  return best;
}
