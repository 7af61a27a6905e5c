// Whether a source now lies at another path. It is known by the bytes of most of its files, or the texts of its rows.
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { toGuileiError } from '../../../shared/errors';
import type { Entry } from '../../readers/entry';
import { MAX_FILE_BYTES } from '../../readers/limits';
import { onDisk } from '../../readers/names';
import { stampOf } from '../../readers/stamp';
import type { Source } from '../../store/documents/sources';
import { firstRows, someFiles, type KnownFile } from '../../store/rescan/known';
import { chunksOf, createPacer } from '../jobs/pacing';
import type { Context } from './context';
import { listSource } from './importing';
import { listKnownTable, textOf } from './known-tables';
import { historyOf } from './roles';

const FILES_A_STEP = 20;

const sizeIn = (stamp: string | null): number => parseInt(stamp ?? '');
const holdsMost = (known: Set<string>, found: Set<string | null>): boolean =>
  2 * [...known].filter((key) => found.has(key)).length > known.size;

/** Only files of the right size are hashed. One that was never hashed is known by its size and name. */
async function holdsFiles(
  { workers, closing }: Context,
  files: KnownFile[],
  entries: Entry[],
): Promise<boolean> {
  const byName = (path: string, stamp: string | null): string => `${sizeIn(stamp)} ${basename(path)}`;
  const known = new Set(files.map(({ hash, path, stamp }) => hash ?? byName(path, stamp)));
  const sizes = new Set(files.map(({ stamp }) => sizeIn(stamp)));
  const found = new Set<string | null>();
  const pace = createPacer();
  for (const chunk of chunksOf(entries, FILES_A_STEP)) {
    await pace();
    const alike = chunk.filter(({ path }) => {
      const stamp = stampOf(path);
      found.add(byName(path, stamp));
      return sizes.has(sizeIn(stamp));
    });
    if (!alike.length) continue;
    for (const hash of await workers.hash(alike, closing.signal, MAX_FILE_BYTES)) found.add(hash);
    if (holdsMost(known, found)) return true;
  }
  return holdsMost(known, found);
}

/** Undefined if the source has no document to be known by. */
export async function liesAt(context: Context, source: Source, path: string): Promise<boolean | undefined> {
  const { library, workers, closing } = context;
  const [files, rows] = [someFiles(library, source), firstRows(library, source.id)];
  try {
    if (files.length) {
      const { entries } = await listSource(
        workers,
        { role: 'batch', path },
        { ...source.choice, ...historyOf(library, source) },
        closing.signal,
      );
      return await holdsFiles(
        context,
        files,
        entries.filter(({ row }) => !row),
      );
    }
    if (!rows.length) return undefined;
    const { entries } = await listKnownTable(library, { ...source, path }, (choice) =>
      listSource(workers, { ...source, path }, choice, closing.signal),
    );
    return holdsMost(new Set(rows.map(({ text }) => text)), new Set(entries.map(textOf)));
  } catch (error) {
    // What cannot be read as the source was is something else.
    if (['cancelled', 'no-access', 'unexpected'].includes(toGuileiError(error).failure.code)) throw error;
    return false;
  }
}

/** Its folder may remain, with hidden files or empty subfolders in it. */
function hasLeft({ library }: Context, source: Source): boolean {
  const paths = someFiles(library, source).map(({ path }) => join(source.path, path));
  return !(paths.length ? paths : [source.path]).some((path) => existsSync(onDisk(path)));
}

/** The one of these sources that has left its place, and lies at this path. */
export async function findMoved(
  context: Context,
  sources: Source[],
  path: string,
): Promise<Source | undefined> {
  if (sources.some((source) => source.path === path)) return undefined;
  for (const source of sources.filter((source) => hasLeft(context, source)))
    if ((await liesAt(context, source, path)) ?? basename(path) === source.name) return source;
  return undefined;
}
