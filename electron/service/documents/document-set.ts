// Training, evaluating, comparing and classifying all take their documents in this one form, whether those come from a
// folder, a table or the library.
import { basename } from 'node:path';
import type { UnreadableReason } from '../../../shared/documents';
import type { Phase } from '../../../shared/jobs';
import type { ClassRule } from '../../../shared/rules/rules';
import type { Meanings } from '../../learn/evidence/meaning/vectors';
import type { TermRule } from '../../learn/recipe';
import type { Content } from '../../readers/content';
import type { Entry } from '../../readers/entry';
import { readable } from '../../readers/names';
import type { Progress } from '../jobs/progress';
import type { EncoderPool } from '../pack/encoder-pool';
import { meaningsOf, openingOf } from '../pack/meanings';
import { inChunks } from '../workers/chunks';
import type { CountedChunk } from '../workers/count-task';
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

export interface CountRequest {
  rules: TermRule[];
  /** So many characters of each document are also laid out as words, for explanations. */
  laidOut?: number;
  /** Each document is also matched against these. A library's set leaves that to the library, which keeps its matches. */
  classRules?: ClassRule[];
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

/** Files, which are read when they are counted; and rows or texts, which bring their content. */
export function entrySet<E extends Entry>(workers: DocumentPool, entries: E[]): DocumentSet<E> {
  return {
    documents: entries,
    threads: workers.threads,
    encoder: workers.pack?.encoder,
    async meanings(progress) {
      const texts: string[] = [];
      const read = (chunk: E[]): Promise<Content[]> => workers.read(chunk, progress.signal);
      for await (const [, contents] of inChunks(
        workers,
        entries,
        'reading',
        { ...progress, report() {} },
        read,
      ))
        texts.push(...contents.map((content) => ('text' in content ? openingOf(content.text) : '')));
      const pack = Object.assign(workers.pack!, { isUsed: true });
      return meaningsOf(pack.encoder, texts, progress, pack.vectors);
    },
    nameOf: (document) => document.formerName ?? fileNameOf(document),
    subset: (documents) => entrySet(workers, documents),
    count: ({ rules, laidOut, classRules, phase = 'reading' }, progress) =>
      inChunks(workers, entries, phase, progress, (chunk) =>
        workers.count(chunk, rules, progress.signal, laidOut, classRules),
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
