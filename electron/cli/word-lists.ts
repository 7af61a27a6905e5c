import { GuileiError } from '../../shared/errors';
import { parseWordList, type WordLists } from '../../shared/train/word-lists';
import { kindOfPath } from '../readers/path-kind';

/** Paths of files. */
export type WordListOptions = Partial<Record<keyof WordLists, string>>;

async function readList(path: string | undefined): Promise<string[]> {
  if (path === undefined) return [];
  // Few commands have a list, and the readers are slow to load.
  const { readSimpleDocument } = await import('../readers/document');
  const content = kindOfPath(path) === 'folder' ? undefined : readSimpleDocument(path);
  if (content && 'text' in content) return parseWordList(content.text);
  if (content?.reason === 'empty') return [];
  throw new GuileiError('not-a-word-list', { path });
}

export async function readWordLists({ userWords, stopWords }: WordListOptions): Promise<WordLists> {
  return { userWords: await readList(userWords), stopWords: await readList(stopWords) };
}
