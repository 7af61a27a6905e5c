import { addTo } from '../../../../shared/group-by';
import { stampOf } from '../../../readers/stamp';
import { plainName } from '../../../store/database/plain-name';
import { createPacer } from '../../jobs/pacing';
import { hashOf } from '../disk';
import type { Candidate } from './candidate';
import type { Folder } from './folder';

/**
 * Returns the function that finds a file which a person has put into its folder by hand. It looks only under names such as
 * the file's own, since a folder on a share may hold very many.
 */
export function twinFinder(): (folder: Folder, candidate: Candidate) => Promise<string | undefined> {
  const pace = createPacer();
  const groupings = new Map<string[], Map<string, string[]>>();
  /** Each list is grouped once. */
  async function among(
    paths: string[],
    keyOf: (path: string) => string | Promise<string>,
    key: string,
  ): Promise<string[]> {
    if (paths.length && !groupings.has(paths)) {
      const groups = new Map<string, string[]>();
      for (const path of paths) {
        await pace();
        addTo(groups, await keyOf(path), path);
      }
      groupings.set(paths, groups);
    }
    return groupings.get(paths)?.get(key) ?? [];
  }
  const sizeOf = (stamp: string | null): string => stamp?.split(' ')[0] ?? '';

  return async (folder, candidate) => {
    if (!folder.contents.paths.length) return undefined;
    const namesakes = await among(folder.contents.paths, plainName, plainName(candidate.from));
    const sameSize = await among(namesakes, (path) => sizeOf(stampOf(path)), sizeOf(candidate.stamp));
    if (!sameSize.length) return undefined;
    candidate.hash ??= await hashOf(candidate.from);
    return (await among(sameSize, (path) => hashOf(path).catch(() => ''), candidate.hash))[0];
  };
}
