import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { SourcePreview } from '../../../shared/sources';
import type { TermRule } from '../../learn/recipe';
import type { Content } from '../../readers/content';
import { isSimpleTable, readSimpleDocument } from '../../readers/document';
import type { Entry, Listing } from '../../readers/entry';
import { JOURNAL_FOLDER, listFolder, previewFolder, targetsAbove } from '../../readers/folder';
import { resolveLinks } from '../../readers/real-path';
import { hashOfBytes, hashOfFile, hashOfText } from '../../readers/stamp';
import type { Choice } from '../../readers/tables/columns';
import type { HashedContent } from '../../store/documents/documents';
import { startChunk, type CountedChunk, type Extras } from './count-task';
import { serveTasks } from './tasks';

/** The positions of files that must be read elsewhere before the task can be done. */
export interface Deferred {
  deferred: number[];
}

/** `fileHash` is of the very bytes that it was read from. Only plain text has one. */
export type ReadContent = HashedContent & { fileHash?: string };

/** One content at a time, so that a chunk of large files is never in memory together. */
function forEachContent(
  entries: Entry[],
  visit: (content: Content, entry: Entry) => void,
  onBytes?: (bytes: Buffer) => void,
): Deferred | undefined {
  const deferred: number[] = [];
  entries.forEach((entry, i) => {
    const content = entry.content ?? readSimpleDocument(entry.path, onBytes);
    if (!content) deferred.push(i);
    else if (!deferred.length) visit(content, entry);
  });
  return deferred.length ? { deferred } : undefined;
}

/** The choice, with what any journals say of the tree. Most folders have none, and their reader is slow to load. */
async function withHistory(root: string, given: Choice): Promise<Choice> {
  const choice = { ...given, isSorted: given.isSorted ?? given.needsLabel };
  const real = resolveLinks(root);
  const targets = [...targetsAbove(real), ...(existsSync(join(real, JOURNAL_FOLDER)) ? [real] : [])];
  return targets.length ? (await import('../filing/filed')).withFilings(real, targets, choice) : choice;
}

const tasks = {
  async previewFolder(root: string, choice: Choice): Promise<SourcePreview> {
    return previewFolder(root, choice.knownClasses, await withHistory(root, choice));
  },

  async listFolder(root: string, choice: Choice): Promise<Listing> {
    const listing = listFolder(root, await withHistory(root, choice));
    if (!listing.filedInto) return listing;
    await (await import('../filing/filed')).unlabelFiled(root, listing);
    (await import('../filing/given-names')).recallNames(listing.entries, listing.filedInto);
    return listing;
  },

  /** Starting a process takes longer than reading a small table. Undefined for one that needs a process. */
  async listSimpleTable(path: string, choice: Choice): Promise<Listing | undefined> {
    return isSimpleTable(path)
      ? (await import('../../readers/tables/table')).listTable(path, choice)
      : undefined;
  },

  hash: (paths: string[], maxBytes: number): (string | null)[] =>
    paths.map((path) => hashOfFile(path, maxBytes)),

  read(entries: Entry[]): ReadContent[] | Deferred {
    const contents: ReadContent[] = [];
    let fileHash: string | undefined;
    const add = (content: Content): void => {
      contents.push(
        'text' in content
          ? { ...content, hash: hashOfText(content.text), fileHash }
          : { ...content, fileHash },
      );
      fileHash = undefined;
    };
    return forEachContent(entries, add, (bytes) => (fileHash = hashOfBytes(bytes))) ?? contents;
  },

  count(entries: Entry[], rules: TermRule[], extras: Extras): CountedChunk | Deferred {
    const chunk = startChunk(rules, extras);
    return forEachContent(entries, chunk.add) ?? chunk.finish();
  },
};

export type DocumentTasks = typeof tasks;
export default serveTasks(tasks);
