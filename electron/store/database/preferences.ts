import { DEFAULT_NAMING, type Naming } from '../../../shared/filing';
import type { WordLists } from '../../../shared/train/word-lists';
import type { Library } from './library';

export function setPrecision(library: Library, percent: number): void {
  library.run('UPDATE preferences SET percent = ?', percent);
}

export function storedPrecision(library: Library): number {
  return library.number('SELECT percent FROM preferences') / 100;
}

export function setIsComplete(library: Library, isComplete: boolean): void {
  library.run('UPDATE preferences SET is_complete = ?', Number(isComplete));
}

/** Whether a person has said that no class is missing. */
export const isComplete = (library: Library): boolean =>
  library.number('SELECT is_complete FROM preferences') > 0;

export function setPrefersMove(library: Library, move: boolean): void {
  library.run('UPDATE preferences SET moves = ?', Number(move));
}

export const prefersMove = (library: Library): boolean => library.number('SELECT moves FROM preferences') > 0;

export function storedNaming(library: Library): Naming {
  const { naming } = library.get<{ naming: string | null }>('SELECT naming FROM preferences')!;
  return naming ? (JSON.parse(naming) as Naming) : DEFAULT_NAMING;
}

export function setNaming(library: Library, naming: Naming): void {
  library.run('UPDATE preferences SET naming = ?', JSON.stringify(naming));
}

export function storedWordLists(library: Library): WordLists {
  return JSON.parse(
    library.get<{ lists: string }>('SELECT word_lists AS lists FROM preferences')!.lists,
  ) as WordLists;
}

export function setWordLists(library: Library, lists: WordLists): void {
  library.run('UPDATE preferences SET word_lists = ?', JSON.stringify(lists));
}
