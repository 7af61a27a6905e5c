import type { Batch, Overview } from '../../../shared/library';

/**
 * Where a batch most likely belongs: where it files by itself or was last filed, or else where anything was, or else the folder with the
 * most examples. With none of these it is a new folder beside the batch, named with `suffix`.
 */
export function likelyTarget({ filings, sources }: Overview, batch: Batch, suffix: string): string {
  const standing = filings.filter(({ isLost, filed }) => !isLost && filed);
  const folders = sources.filter(({ isTable, offline }) => !isTable && !offline);
  return (
    batch.unattended?.settings.into ??
    standing.find(({ root }) => root === batch.path)?.into ??
    // A sorted folder's loose files belong in its own class folders.
    folders.find(({ path }) => path === batch.path)?.path ??
    standing[0]?.into ??
    folders.sort((a, b) => b.documents - a.documents)[0]?.path ??
    batch.path + suffix
  );
}
