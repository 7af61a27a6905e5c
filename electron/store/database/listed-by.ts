import { basename, extname } from 'node:path';
import { readable } from '../../readers/names';
import { foldForSearch, sortKey } from '../../text/search';

type Keys = [searchedName: string, sortedName: string, type: string];

/** All the rows of a table have one path, so the last answer is kept. */
let last: { path: string; keys: Keys } | undefined;

/** What lists search, sort and filter a document by. A row is not found by the name of its table. */
export function listedBy({ path, row }: { path: string; row?: number }): Keys {
  if (last?.path !== path) {
    const name = readable(basename(path));
    const type = /^\.([a-z][a-z\d]{0,7})$/.exec(extname(path).toLowerCase())?.[1] ?? '';
    last = { path, keys: [foldForSearch(name), sortKey(name), type] };
  }
  return row ? ['', last.keys[1], last.keys[2]] : last.keys;
}
