import type { UnreadableReason } from '../../shared/documents';
import { toGuileiError } from '../../shared/errors';
import type { Entry, Listing } from '../readers/entry';
import type { Engine } from './engine';

/** An inbox's documents. One that the last filing emptied is no failure. */
export function orNone(listing: Promise<Listing>): Promise<Entry[]> {
  return listing.then(
    ({ entries }) => entries,
    (error: Error) => (toGuileiError(error).failure.code === 'no-documents' ? [] : Promise.reject(error)),
  );
}

/** Among several paths, as from a shell's wildcard, a broken table or an empty folder must not end the batch. */
export async function listAll(list: Engine['list'], paths: string[]): Promise<Entry[]> {
  const listings = paths.map(async (path): Promise<Entry[]> => {
    try {
      return (await list(path, false)).entries;
    } catch (error) {
      const { code, params } = toGuileiError(error).failure;
      if (paths.length > 1 && code === 'no-documents') return [];
      if (paths.length > 1 && code === 'table-unreadable')
        return [{ path, content: { reason: params.reason as UnreadableReason } }];
      throw error;
    }
  });
  return (await Promise.all(listings)).flat();
}
