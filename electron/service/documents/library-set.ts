import type { TermCounts } from '../../learn/features/terms';
import { ENCODER_NAME, MAX_CHARACTERS } from '../../pack/manifest';
import type { Entry } from '../../readers/entry';
import type { Library } from '../../store/database/library';
import { findCounts, packCounts, putCounts, ruleKey, viewsOf } from '../../store/documents/counts';
import { withTexts, type Stored } from '../../store/documents/documents';
import { findVector, putVector, storedOpening } from '../../store/documents/vectors';
import { formerNames } from '../../store/filings/given-names';
import { createPacer } from '../jobs/pacing';
import type { Progress } from '../jobs/progress';
import { meaningsOf, openingOf } from '../pack/meanings';
import { inChunks } from '../workers/chunks';
import type { CountedChunk } from '../workers/count-task';
import type { DocumentPool } from '../workers/document-pool';
import { joinCounts } from './count-buffer';
import { fileNameOf, type CountRequest, type DocumentSet, type Member } from './document-set';

interface Holder {
  library: Library;
  workers: DocumentPool;
}

/** A document with its stored counts under each rule, and with its text if any of those is lacking. */
interface Pending<D> extends Entry {
  content: { text: string };
  document: D;
  packed: (Uint8Array | undefined)[];
}

/**
 * Documents of the library. A text that was counted under a rule before is not segmented again. The library holds one
 * rule's counts for each text; with `keepsCounts`, those made here replace them.
 */
export function librarySet<D extends Stored & Member>(
  { library, workers }: Holder,
  documents: D[],
  { keepsCounts = false } = {},
): DocumentSet<D> {
  let formerName: ReturnType<typeof formerNames> | undefined;

  function* fetch(keys: string[], needsText: boolean): Generator<Pending<D>> {
    for (const document of documents) {
      const packed = keys.map((key) =>
        needsText ? undefined : findCounts(library, document.contentId, key),
      );
      const [read] = packed.every(Boolean) ? [] : withTexts(library, [document]);
      const text = read?.content && 'text' in read.content ? read.content.text : '';
      yield { path: document.path, content: { text }, document, packed };
    }
  }

  /** Counts, under each rule, only the texts that lack it. */
  async function complete(
    chunk: Pending<D>[],
    { rules }: CountRequest,
    keys: string[],
    { signal }: Progress,
  ): Promise<CountedChunk> {
    const underRule = rules.map(async (rule, r): Promise<TermCounts> => {
      const lacking = chunk.filter(({ packed }) => !packed[r]);
      if (lacking.length) {
        const counts = (await workers.count(lacking.map(toEntry), [rule], signal)).counts[0]!;
        signal.throwIfAborted();
        if (lacking.length === chunk.length && !keepsCounts) return counts;
        lacking.forEach(({ packed }, d) => (packed[r] = packCounts(counts, d)));
        if (keepsCounts)
          library.transaction(() => {
            for (const { document, content, packed } of lacking)
              putCounts(library, document.contentId, content.text, keys[r]!, packed[r]!);
          });
      }
      return joinCounts(chunk.map(({ packed }) => viewsOf(packed[r]!)));
    });
    return { counts: await Promise.all(underRule), layouts: [], reasons: [] };
  }

  return {
    documents,
    threads: workers.threads,
    encoder: workers.pack?.encoder,
    async meanings(progress) {
      const [texts, pace] = [[] as string[], createPacer()];
      for (const { contentId } of documents) {
        await pace();
        texts.push(openingOf(storedOpening(library, contentId, MAX_CHARACTERS)));
      }
      return meaningsOf(workers.pack!.encoder, texts, progress, {
        find: (_, i) => findVector(library, documents[i]!.contentId, ENCODER_NAME),
        keep: (vectors) =>
          // Nothing that is on show changes.
          library.answers.during([], () =>
            library.transaction(() =>
              vectors.forEach(([, i, bytes]) =>
                putVector(library, documents[i]!.contentId, ENCODER_NAME, bytes),
              ),
            ),
          ),
      });
    },
    nameOf: (document) => (formerName ??= formerNames(library))(fileNameOf(document)),
    subset: (part) => librarySet({ library, workers }, part, { keepsCounts }),
    async *count(request, progress) {
      const { rules, laidOut, phase = 'reading' } = request;
      const keys = rules.map(ruleKey);
      const entries = { length: documents.length, [Symbol.iterator]: () => fetch(keys, Boolean(laidOut)) };
      const chunks = inChunks(workers, entries, phase, progress, (chunk) =>
        laidOut
          ? workers.count(chunk.map(toEntry), rules, progress.signal, { laidOut })
          : complete(chunk, request, keys, progress),
      );
      for await (const [chunk, counted] of chunks) yield [chunk.map(({ document }) => document), counted];
    },
  };
}

const toEntry = ({ path, content }: Entry): Entry => ({ path, content });
