import { LISTED_FILES, type FilingSummary } from '../../../../shared/filing';
import { readable } from '../../../readers/names';
import type { Journal } from '../../../store/files/journal';
import { isFiled, type Ledger } from '../ledger';

export function summarise(
  journal: Journal,
  { replaced }: Ledger,
  failed: FilingSummary['failed'],
): FilingSummary {
  const { into, root, at, move, steps, ended, restored, damaged } = journal;
  const standing = steps.filter((step) => step.state === 'done' || (isFiled(step) && !replaced.has(step)));
  const setAside = standing.filter(({ aside }) => aside).length;
  return {
    into,
    root,
    at,
    move,
    filed: standing.length - setAside,
    setAside,
    asideFolder: steps.find(({ aside }) => aside)?.folder[0],
    restored,
    finished: ended.has('filing'),
    failed,
    kept: steps
      .flatMap(({ to, kept, keptAt = to }) => (kept ? { path: readable(keptAt), reason: kept } : []))
      .slice(0, LISTED_FILES),
    strays: steps.filter(({ state }) => state === 'stray').length,
    damagedLines: damaged.length,
  };
}
