import { GuileiError } from '../../../shared/errors';
import type { Fields } from '../../../shared/fields';
import { formatByName } from '../../../shared/formats';
import type { DrawnPage } from '../../../shared/pages';
import type { SourcePreview } from '../../../shared/sources';
import type { TermRule } from '../../learn/recipe';
import { Refusal, type Content } from '../../readers/content';
import { loadDetector } from '../../readers/decode';
import type { Entry, Listing } from '../../readers/entry';
import { targetsAbove } from '../../readers/folder';
import { resolveLinks } from '../../readers/real-path';
import type { ReadPages } from '../../readers/formats/scans/scans';
import { kindOfPath } from '../../readers/path-kind';
import { mayStateFields } from '../../readers/stated/may-state';
import type { Choice } from '../../readers/tables/columns';
import { untilCancelled } from '../jobs/cancelling';
import type { EncoderPool } from '../pack/encoder-pool';
import type { VectorCache } from '../pack/meanings';
import type { CountedChunk, Extras } from './count-task';
import { Pool } from './pool';
import type { ReaderTasks } from './reader-child';
import { ReaderPool } from './reader-pool';
import { scanStep, type ScanStep } from './scan-step';
import type { Deferred, DocumentTasks, ReadContent } from './document-worker';

const MAX_PAGE_SECONDS = 20;

/**
 * Whether a file's name suggests that it needs a reader process. Sending it there first spares its chunk from being
 * tried in a thread, handed back, and read a second time.
 */
function needsProcess({ path, content }: Entry): boolean {
  const format = !content && formatByName(path);
  return format ? !format.isPlain : false;
}

/**
 * From paths to texts and term counts. Plain text is read in the threads that count it. Other formats are read in
 * processes of their own, since a thread that holds the segmenter cannot be stopped.
 */
export class DocumentPool {
  /** Absent if the language pack is not to be used. Without `vectors`, those of files are not kept. */
  pack?: { encoder: EncoderPool; vectors?: VectorCache; isUsed?: boolean };
  /** Absent if scans are to be read without it. */
  ocr?: { folder: string; isUsed?: boolean };
  private readonly workers: Pool<DocumentTasks>;
  /** A process of its own, so that the page being looked at does not wait behind a folder of scans. */
  private readonly drawer = new ReaderPool(1, MAX_PAGE_SECONDS);

  constructor(
    readonly threads: number,
    private readonly readers = new ReaderPool(threads),
  ) {
    loadDetector();
    this.workers = new Pool('document-worker', threads);
  }

  /** The documents at a path: a folder's files, a table's rows, or one file. */
  async list(path: string, choice: Choice, signal: AbortSignal): Promise<Listing> {
    const kind = kindOfPath(path, choice);
    const listing =
      kind === 'table'
        ? ((await this.workers.run('listSimpleTable', [path, choice])) ??
          (await this.onTable('listTable', [path, choice], signal)))
        : kind === 'folder'
          ? await untilCancelled(this.workers.run('listFolder', [path, choice]), signal)
          : { entries: [{ path }], labels: [], passedOver: 0 };
    const targets = kind === 'file' ? targetsAbove(resolveLinks(path)) : [];
    if (targets.length) (await import('../filing/given-names')).recallNames(listing.entries, targets);
    if (listing.changedSinceFiled) {
      const { unlabelEdited } = await import('../filing/filed');
      await unlabelEdited(listing, async (entry) => (await this.read([entry], signal))[0]!);
    }
    if (choice.needsLabel && !listing.entries.some((entry) => (entry.label ?? entry.filedAs) !== undefined)) {
      throw new GuileiError(kind === 'folder' ? 'no-class-folders' : 'no-documents', { path });
    }
    if (!listing.entries.length && !(choice.mayBeEmpty && kind === 'folder'))
      throw new GuileiError('no-documents', { path });
    return choice.ocr
      ? { ...listing, entries: listing.entries.map((entry) => ({ ...entry, ocr: true })) }
      : listing;
  }

  async preview(path: string, choice: Choice, signal: AbortSignal): Promise<SourcePreview> {
    const kind = kindOfPath(path, choice);
    if (kind === 'table') return this.onTable('previewTable', [path, choice], signal);
    return kind === 'folder' && (choice.needsLabel || choice.roles)
      ? this.workers.run('previewFolder', [path, choice])
      : { kind: 'file' };
  }

  async onTable<
    Name extends Exclude<
      keyof ReaderTasks,
      'extract' | 'readScans' | 'drawPage' | 'toSpreadsheet' | 'statedFields'
    >,
  >(
    name: Name,
    args: Parameters<ReaderTasks[Name]>,
    signal: AbortSignal,
  ): Promise<Awaited<ReturnType<ReaderTasks[Name]>>> {
    return await this.readers.run(name, args, signal).catch((error: unknown) => {
      throw error instanceof Refusal
        ? new GuileiError('table-unreadable', { path: args[0], reason: error.reason })
        : error;
    });
  }

  /** In a reader's process, since a long list would hold this thread for seconds. */
  toSpreadsheet(args: Parameters<ReaderTasks['toSpreadsheet']>, signal: AbortSignal): Promise<Buffer> {
    return this.readers.run('toSpreadsheet', args, signal).catch((error: unknown) => {
      throw error instanceof Refusal ? new GuileiError('sheet-too-large') : error;
    });
  }

  /** Of each file's bytes. Null for one that cannot be opened, or is larger than `maxBytes`. */
  hash(entries: Entry[], signal: AbortSignal, maxBytes: number): Promise<(string | null)[]> {
    const paths = entries.map(({ path }) => path);
    return untilCancelled(this.workers.run('hash', [paths, maxBytes]), signal);
  }

  read(entries: Entry[], signal: AbortSignal): Promise<ReadContent[]> {
    return this.withContents(entries, signal, (batch) => this.workers.run('read', [batch]));
  }

  /** The fields in a file's headers or XML, given its text. Null if it cannot be reached. */
  async stated(path: string, text: string, signal: AbortSignal): Promise<Fields | null> {
    if (!mayStateFields(path, text)) return {};
    return this.readers.run('statedFields', [path], signal).catch((error: unknown) => {
      if (error instanceof Refusal) return {};
      throw error;
    });
  }

  /** Counts under each rule. */
  count(
    entries: Entry[],
    rules: TermRule[],
    signal: AbortSignal,
    extras: Extras = {},
  ): Promise<CountedChunk> {
    return this.withContents(entries, signal, (batch) => this.workers.run('count', [batch, rules, extras]));
  }

  /** Starts a second thread, with any dictionary that the rule needs, while another is still listing the documents. */
  prepare(rule: TermRule): void {
    if (this.threads > 1)
      this.workers.run('count', [[{ path: '', content: { text: '归类' } }], [rule], {}]).catch(() => {});
  }

  /** Null for a page that cannot be drawn, or not in time. */
  drawPage(args: Parameters<ReaderTasks['drawPage']>, signal: AbortSignal): Promise<DrawnPage | null> {
    return this.drawer.run('drawPage', args, signal).catch((error: unknown) => {
      if (error instanceof Refusal) return null;
      throw error;
    });
  }

  /** A file with its first scanned pages or, given those that are `known`, with some more. */
  async readScans(path: string, signal: AbortSignal, known?: ReadPages): Promise<ScanStep> {
    const step = await scanStep(this.readers, [path, this.ocr?.folder, known], signal);
    if (this.ocr && step.pagesRead) this.ocr.isUsed = true;
    return step;
  }

  async close(): Promise<void> {
    await Promise.all([this.drawer.close(), this.readers.close(), this.workers.close()]);
  }

  /**
   * Runs a thread's task on the entries, after reader processes have read those that need one. If the thread finds
   * more such files by their content, they are read too and the task is run again.
   */
  private async withContents<T extends object>(
    entries: Entry[],
    signal: AbortSignal,
    task: (batch: Entry[]) => Promise<T | Deferred>,
    isApart: (entry: Entry, position: number) => boolean = needsProcess,
  ): Promise<T> {
    const fill = async (entry: Entry, i: number): Promise<Entry> =>
      isApart(entry, i) ? { ...entry, content: await this.extract(entry, signal) } : entry;
    const filled = entries.some(isApart) ? await Promise.all(entries.map(fill)) : entries;
    const result = await task(filled);
    return 'deferred' in result
      ? this.withContents(filled, signal, task, (_, i) => result.deferred.includes(i))
      : result;
  }

  private async extract({ path, ocr }: Entry, signal: AbortSignal): Promise<Content> {
    if (ocr) return (await this.readScans(path, signal)).content;
    return this.readers.run('extract', [path], signal).catch((error: unknown) => {
      if (error instanceof Refusal) return { reason: error.reason };
      throw error;
    });
  }
}
