// Training, evaluating, comparing and classifying all take their documents in this one form, whether those come from a
// folder, a table or the library.
import { basename } from 'node:path';
import type { UnreadableReason } from '../../../shared/documents';
import type { Phase } from '../../../shared/jobs';
import type { Meanings } from '../../learn/evidence/meaning/vectors';
import type { TermRule } from '../../learn/recipe';
import { MEANING, PILE } from '../../learn/tuning';
import { MAX_CHARACTERS } from '../../pack/manifest';
import type { Content } from '../../readers/content';
import type { Entry } from '../../readers/entry';
import { readable } from '../../readers/names';
import type { Progress } from '../jobs/progress';
import type { EncoderPool } from '../pack/encoder-pool';
import { meaningsOf, openingOf } from '../pack/meanings';
import { inChunks } from '../workers/chunks';
import type { CountedChunk, Extras } from '../workers/count-task';
import type { DocumentPool } from '../workers/document-pool';

/** What is known of a document before it is read. It need not have a label. */
export type Member = Pick<Entry, 'path' | 'sheet' | 'row' | 'label' | 'otherLabels' | 'formerName'>;
export type Labelled<D extends Member = Member> = D & { label: string };

export interface Unreadable {
  path: string;
  sheet?: string;
  row?: number;
  reason: UnreadableReason;
}

export interface CountRequest extends Pick<Extras, 'laidOut' | 'classRules'> {
  rules: TermRule[];
  /** What the progress reports call this work; 'reading' by default. */
  phase?: Phase;
}

export interface DocumentSet<D extends Member = Member> {
  readonly documents: D[];
  /** How many threads may work on it. */
  readonly threads: number;
  /** Absent if the language pack is not to be used. */
  readonly encoder?: EncoderPool;
  /** Its documents' vectors. That takes an installed encoder. */
  meanings(progress: Progress): Promise<Meanings>;
  /** The file name that a model may read: never one that a filing gave. */
  readonly nameOf: (document: Member) => string;
  /** Some of its documents, read in the same way. */
  subset<S extends D>(documents: S[]): DocumentSet<S>;
  /** Yields the documents in their order, a chunk at a time, with their terms. */
  count(request: CountRequest, progress: Progress): AsyncGenerator<[documents: D[], counted: CountedChunk]>;
}

/** As many as a training encodes, unless its texts are very short. They take 4 KB each at most. */
const MAX_STARTS = MEANING.maxExamples + PILE.maxSize;

/**
 * Files, which are read when they are counted; and rows or texts, which bring their content. With the language pack, the
 * start of each file that was counted waits in `starts` until it is encoded, so that no file is parsed, or scanned, twice.
 */
export function entrySet<E extends Entry>(
  workers: DocumentPool,
  entries: E[],
  starts = new Map<Entry, string>(),
): DocumentSet<E> {
  async function count(chunk: E[], request: CountRequest, signal: AbortSignal): Promise<CountedChunk> {
    const { rules, laidOut, classRules } = request;
    const isKept = workers.pack && starts.size < MAX_STARTS && chunk.some(({ content }) => !content);
    const startLength = isKept ? MAX_CHARACTERS : 0;
    const counted = await workers.count(chunk, rules, signal, { laidOut, classRules, startLength });
    counted.starts?.forEach((start, i) => starts.set(chunk[i]!, start));
    return counted;
  }

  return {
    documents: entries,
    threads: workers.threads,
    encoder: workers.pack?.encoder,
    async meanings(progress) {
      const textOf = (content: Content): string => ('text' in content ? content.text : '');
      const openings = new Map<Entry, string>();
      for (const entry of entries) {
        const text = entry.content ? textOf(entry.content) : starts.get(entry);
        if (text !== undefined) openings.set(entry, openingOf(text));
        starts.delete(entry);
      }
      const unread = entries.filter((entry) => !openings.has(entry));
      const read = (chunk: E[]): Promise<Content[]> => workers.read(chunk, progress.signal);
      const quietly = { ...progress, report() {} };
      for await (const [chunk, contents] of inChunks(workers, unread, 'reading', quietly, read))
        contents.forEach((content, i) => openings.set(chunk[i]!, openingOf(textOf(content))));
      const texts = entries.map((entry) => openings.get(entry)!);
      const pack = Object.assign(workers.pack!, { isUsed: true });
      return meaningsOf(pack.encoder, texts, progress, pack.vectors);
    },
    nameOf: (document) => document.formerName ?? fileNameOf(document),
    subset: (documents) => entrySet(workers, documents, starts),
    count: (request, progress) =>
      inChunks(workers, entries, request.phase ?? 'reading', progress, (chunk) =>
        count(chunk, request, progress.signal),
      ),
  };
}

/** Empty for a table's row, whose file says nothing of it. */
export const fileNameOf = ({ path, row }: Member): string => (row ? '' : readable(basename(path)));

export function labelledIn<D extends Member>(set: DocumentSet<D>): DocumentSet<Labelled<D>> {
  return set.subset(
    set.documents.filter((document): document is Labelled<D> => document.label !== undefined),
  );
}
