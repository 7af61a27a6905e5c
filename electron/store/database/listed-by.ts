import { basename, extname } from 'node:path';
import { readable } from '../../readers/names';
import { foldName } from '../../text/searching/tokens';
import { sortKey } from '../../text/sort-key';

type Keys = [searchedName: string, sortedName: string, type: string];

/** All the rows of a sheet have one path, so the last answer is kept. */
let last: { path: string; sheet?: string; keys: Keys } | undefined;

/** What lists search, sort and filter a document by. A row is not found by the name of its table. */
export function listedBy({ path, sheet, row }: { path: string; sheet?: string; row?: number }): Keys {
  if (last?.path !== path || last.sheet !== sheet) {
    const name = readable(basename(path));
    const type = /^\.([a-z][a-z\d]{0,7})$/.exec(extname(path).toLowerCase())?.[1] ?? '';
    last = { path, sheet, keys: [foldName(name), sortKey(sheet ? `${name} ${sheet}` : name), type] };
  }
  return row ? ['', last.keys[1], last.keys[2]] : last.keys;
}
