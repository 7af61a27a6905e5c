import type { Comparison } from '../../shared/comparison';
import type { Library } from './library';

export function putComparison(library: Library, comparison: Comparison): void {
  library.run('INSERT OR REPLACE INTO comparison VALUES (1, ?)', JSON.stringify(comparison));
}

export function storedComparison(library: Library): Comparison | null {
  const row = library.get<{ result: string }>('SELECT result FROM comparison');
  return row ? (JSON.parse(row.result) as Comparison) : null;
}
