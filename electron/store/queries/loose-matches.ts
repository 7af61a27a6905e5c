// The documents that a list shows after its exact matches, in parts. The constants were chosen on half of the questions
// of test/bench/search.js.
import type { Match } from '../../../shared/finding';
import type { DocumentQuery } from '../../../shared/library';
import { parseSearch } from '../../text/search';
import type { Library } from '../database/library';
import { selectorOf } from './listed-ids';
import { matchWords, type FoundWord, type WordSet } from './word-matches';

export interface Part {
  match: Match;
  ids: number[];
}

/** An entry of the index, and how well it matches. */
export interface Scored {
  entry: number;
  score: number;
}

/** The most documents in each part. The weaker the match, the fewer are worth reading. */
const MOST_LISTED = { most: 500, meaning: 50, some: 50, like: 50 };
/** So many times as many are taken by their words, and then weighed by their lengths. */
const SHORTLISTED = 4;
/** A long text has more words by chance: its score falls with this power of its length. */
const LENGTH_POWER = 0.1;
/** Below this, a text is no shorter for that purpose. */
const SHORT_CHARACTERS = 100;
/** What all of a query's words add to a similarity in meaning. */
const WORDS_IN_MEANING = 0.3;
/** Less like the query than this share of the closest document is not close. */
const NEAR_BEST = 0.6;

/** One character or one chance pair is in some document of any large library, so it takes more to match at all. */
function isFound({ words, share }: WordSet): boolean {
  const longer = words.filter(({ kind }) => kind !== 'character');
  return (
    share > 0.99 ||
    (longer.length > 1
      ? share > 0.15
      : longer.length > 0 && share > (longer[0]!.kind === 'word' ? 0.25 : 0.49))
  );
}

/** Short of three quarters, they must also be the rarer words. */
const hasMost = ({ share, score }: WordSet): boolean => share >= 0.75 || (share > 0.5 && score > 0.5);

function* entriesOf(sets: WordSet[]): Generator<Scored> {
  for (const { entries, score } of sets) for (const entry of entries) yield { entry, score };
}

interface Candidate {
  id: number;
  score: number;
}

/** Finds the documents of entries that are within the query's filters, have its quoted phrases, and are not listed yet. */
class Picker {
  private readonly among: (ids: number[]) => number[];
  private readonly listed: Set<number>;

  constructor(
    private readonly library: Library,
    private readonly query: DocumentQuery,
    listed: number[],
  ) {
    const quoted = parseSearch(query.search ?? '')?.terms.filter(({ isQuoted }) => isQuoted) ?? [];
    const search = quoted.map(({ typed }) => `"${typed}"`).join(' ');
    // What is like a document must match a search in full.
    this.among = selectorOf(library, query.like ? query : { ...query, search }).run;
    this.listed = new Set(listed);
  }

  /** The first `most` of them. A narrow filter may pass few, so each round tries more entries than the last. */
  take(entries: Iterator<Scored>, most: number): Candidate[] {
    const taken = new Map<number, Candidate>();
    for (let size = most; taken.size < most; size *= 3) {
      const round: Scored[] = [];
      for (let next; round.length < size && !(next = entries.next()).done;) round.push(next.value);
      if (!round.length) break;
      const documents = this.library.objects<{ id: number; at: number }>(
        { id: 'd.id', at: 'e.key' },
        'json_each(?) AS e CROSS JOIN documents AS d ON d.content_id = e.value OR d.id = -e.value',
        JSON.stringify(round.map(({ entry }) => entry)),
      );
      const within = new Set(this.among(documents.map(({ id }) => id).filter((id) => !this.listed.has(id))));
      for (const { id, at } of documents)
        if (within.has(id) && !taken.has(id) && taken.size < most)
          taken.set(id, { id, score: round[at]!.score });
    }
    return [...taken.values()];
  }

  byWords(sets: WordSet[], most: number): Candidate[] {
    const candidates = this.take(entriesOf(sets), Math.max(most, SHORTLISTED * MOST_LISTED.some));
    const lengths = this.library.ids(
      `SELECT coalesce((SELECT characters FROM documents AS d JOIN contents AS c ON c.id = content_id WHERE d.id = value), 0) AS id
       FROM json_each(?)`,
      JSON.stringify(candidates.map(({ id }) => id)),
    );
    candidates.forEach(
      (candidate, i) => (candidate.score /= Math.max(SHORT_CHARACTERS, lengths[i]!) ** LENGTH_POWER),
    );
    return candidates;
  }

  /** The best of them, in the query's order if it has one. */
  part(match: keyof typeof MOST_LISTED, candidates: Candidate[]): Part {
    const best = candidates.toSorted((a, b) => b.score - a.score).slice(0, MOST_LISTED[match]);
    const ids = best.map(({ id }) => id);
    for (const id of ids) this.listed.add(id);
    return { match, ids: this.query.sort ? this.among(ids) : ids };
  }

  byMeaning(near: Scored[]): Candidate[] {
    const candidates = this.take(near.toSorted((a, b) => b.score - a.score).values(), MOST_LISTED.meaning);
    return candidates.filter(({ score }) => score >= NEAR_BEST * candidates[0]!.score);
  }
}

/** While `near` is not known yet, the parts that would follow it are left out, so that the list only ever grows at its end. */
export function looseParts(
  library: Library,
  query: DocumentQuery,
  exact: number[],
  words: FoundWord[],
  near?: Scored[],
): Part[] {
  const picker = new Picker(library, query, exact);
  const { sets, scoreOf } = matchWords(library, words);
  const found = sets.filter(isFound);
  const most = picker.part('most', picker.byWords(found.filter(hasMost), MOST_LISTED.most));
  if (!near) return [most];
  const fused = near.map(({ entry, score }) => ({ entry, score: score + WORDS_IN_MEANING * scoreOf(entry) }));
  const meaning = picker.part('meaning', picker.byMeaning(fused));
  const isEnough = exact.length + most.ids.length >= MOST_LISTED.some;
  const weaker = isEnough ? [] : found.filter((set) => !hasMost(set));
  return [most, meaning, picker.part('some', picker.byWords(weaker, MOST_LISTED.some))];
}

/** Words and meaning count alike, each as a share of the best document's. */
export function likePart(library: Library, query: DocumentQuery, words: FoundWord[], near: Scored[]): Part {
  const picker = new Picker(library, query, [query.like!]);
  const sets = matchWords(library, words).sets.filter((set) => set.words.length > 1 || set.share > 0.25);
  const scores = new Map<number, number>();
  for (const candidates of [picker.byWords(sets, MOST_LISTED.like), picker.byMeaning(near)]) {
    const best = Math.max(...candidates.map(({ score }) => score));
    for (const { id, score } of candidates) scores.set(id, (scores.get(id) ?? 0) + score / best);
  }
  return picker.part(
    'like',
    Array.from(scores, ([id, score]) => ({ id, score })),
  );
}
