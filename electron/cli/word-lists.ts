import { GuileiError } from '../../shared/errors';
import { parseWordList, type WordLists } from '../../shared/train/word-lists';
import { readSimpleDocument } from '../readers/document';
import { kindOfPath } from '../readers/path-kind';

/** Paths of files. */
export type WordListOptions = Partial<Record<keyof WordLists, string>>;

function readList(path: string | undefined): string[] {
  if (path === undefined) return [];
  const content = kindOfPath(path) === 'folder' ? undefined : readSimpleDocument(path);
  if (content && 'text' in content) return parseWordList(content.text);
  if (content?.reason === 'empty') return [];
  throw new GuileiError('not-a-word-list', { path });
}

export function readWordLists({ userWords, stopWords }: WordListOptions): WordLists {
  return { userWords: readList(userWords), stopWords: readList(stopWords) };
}
