// A query's whole list: its exact matches, then the loose ones. Words answer at once, and meaning when the encoder has.
import type { DocumentQuery } from '../../../shared/library';
import type { Library } from '../../store/database/library';
import { countTexts, openingWithName } from '../../store/documents/texts';
import { listedIds } from '../../store/queries/listed-ids';
import { likePart, looseParts, type Part, type Scored } from '../../store/queries/loose-matches';
import { findWord, MAX_WORDS, type FoundWord } from '../../store/queries/word-matches';
import type { Steps } from '../../store/steps';
import { parseSearch } from '../../text/search';
import { wordsOfSearch, wordsOfText, type Word } from '../../text/searching/words';
import { inSteps } from '../jobs/pacing';
import { Latest } from '../library/latest';
import type { EncoderPool } from '../pack/encoder-pool';
import type { Meaning } from './meaning';

/** After more exact matches than this, nobody would come to the loose ones. */
const MANY_EXACT = 500;
/** A document is known by its most frequent words within so many characters; the rarest of those are looked for. */
const [LIKE_CHARACTERS, LIKE_WORDS] = [4000, 60];

export interface Listing {
  /** None is empty. */
  parts: Part[];
  /** Those close in meaning are still to come. */
  isPending: boolean;
}

const NONE: Scored[] = [];

const listing = (parts: Part[], isPending = false): Listing => ({
  parts: parts.filter(({ ids }) => ids.length),
  isPending,
});

export class Finder {
  private loose?: { basis: unknown[]; parts: Part[] };
  private readonly nearest = new Latest<Scored[]>();
  /** The last question put to the encoder, and the last answer. An earlier question may be answered later. */
  private asked?: string;
  private known?: { about: string; version: number; near: Scored[] };

  constructor(
    private readonly library: Library,
    private readonly encoder: EncoderPool,
    readonly meaning: Meaning,
    private readonly signal: AbortSignal,
  ) {}

  /** With `atOnce`, it does not wait for the encoder. */
  async list(query: DocumentQuery, atOnce = false): Promise<Listing> {
    const { library } = this;
    if (query.like) return this.listLike(query, query.like);
    const exact = (): Part => ({ match: 'exact', ids: listedIds(library, query) });
    const search = parseSearch(query.search ?? '');
    const words = search ? wordsOfSearch(search) : [];
    if (!words.length || exact().ids.length > MANY_EXACT) return listing([exact()]);

    const typed = query.search!;
    const found = await this.find(typed, () => words);
    const near = await this.near(typed, atOnce, () => this.meaning.nearQuery(typed));
    const first = exact();
    // Each of these is kept until the library or the query changes, so the next page finds the same three.
    const basis = [first.ids, found, near];
    if (!this.loose?.basis.every((part, i) => part === basis[i]))
      this.loose = { basis, parts: looseParts(library, query, first.ids, found, near) };
    // Vectors have been added since the answer, so it is worth asking again.
    const isOld = this.encoder.isInstalled && this.known?.version !== this.meaning.vectors.version;
    return listing([first, ...this.loose.parts], atOnce && (!near || isOld));
  }

  /** For acting on a list, which takes only its exact matches unless it is asked for the others. */
  async parts(query: DocumentQuery, withLoose = false): Promise<Part[]> {
    if (withLoose) return (await this.list(query, true)).parts;
    return [{ match: 'exact', ids: listedIds(this.library, query) }];
  }

  private async listLike(query: DocumentQuery, documentId: number): Promise<Listing> {
    const { library } = this;
    const { text, contentId } = openingWithName(library, documentId, LIKE_CHARACTERS);
    const about = `\0${documentId} ${contentId}`;
    const [found, near = []] = await Promise.all([
      this.find(about, () => wordsOfText(text, LIKE_WORDS)),
      contentId ? this.near(about, false, () => this.meaning.nearText(contentId)) : [],
    ]);
    // A word that only the document itself has can find no other.
    const rarest = found
      .filter(({ entries }) => entries.some((entry) => entry !== contentId && entry !== -documentId))
      .sort((a, b) => b.score - a.score);
    return listing([likePart(library, query, rarest.slice(0, MAX_WORDS), near)]);
  }

  private find(about: string, wordsOf: () => Word[]): Promise<FoundWord[]> {
    const { library } = this;
    function* steps(): Steps<FoundWord[]> {
      const [found, texts] = [[] as FoundWord[], countTexts(library)];
      for (const word of wordsOf()) {
        found.push(findWord(library, word, texts));
        yield;
      }
      return found;
    }
    // The first step runs at once, so the cache sees that the answer rests on the index.
    return library.answers.get('found words', { key: about, compute: () => inSteps(steps(), this.signal) });
  }

  /** With `atOnce`, undefined if the encoder has not answered yet. */
  private async near(
    about: string,
    atOnce: boolean,
    find: () => Promise<Scored[]>,
  ): Promise<Scored[] | undefined> {
    if (!this.encoder.isInstalled) return NONE;
    if (atOnce) return this.known?.about === about ? this.known.near : undefined;
    this.asked = about;
    await this.meaning.vectors.wake(true);
    const { version } = this.meaning.vectors;
    // If the pack fails, the caller hears why, and the words' matches can still be listed.
    let near = NONE;
    try {
      return (near = await this.nearest.get(`${version} ${about}`, find));
    } finally {
      if (this.asked === about) this.known = { about, version, near };
    }
  }
}
