import { LISTED_FILES, type FilingSummary } from '../../../../shared/filing';
import { readable } from '../../../readers/names';
import type { Journal } from '../../../store/files/journal';
import { isFiled, type Ledger } from '../ledger';

/** A notice is dropped once its cause has gone: `later` are the target's journals after this one. */
export function summarise(
  journal: Journal,
  later: Journal[],
  { replaced, continued }: Ledger,
  failed: FilingSummary['failed'],
): FilingSummary {
  const { into, root, at, move, steps, restored, damaged } = journal;
  const standing = steps.filter((step) => step.state === 'done' || (isFiled(step) && !replaced.has(step)));
  const setAside = standing.filter(({ aside }) => aside).length;
  const filedSince = new Set(
    (failed.length ? later : []).flatMap(({ steps }) =>
      steps.filter(isFiled).map(({ from }) => readable(from)),
    ),
  );
  const isUndone = restored > 0 && !standing.length;
  return {
    into,
    root,
    at,
    move,
    filed: standing.length - setAside,
    setAside,
    asideFolder: steps.find(({ aside }) => aside)?.folder[0],
    restored,
    finished: [journal, ...later].some(
      (one) => one.root === root && one.ended.has('filing') && (one === journal || !one.restored),
    ),
    failed: isUndone ? [] : failed.filter(({ path }) => !filedSince.has(path)),
    kept: steps
      .filter((step) => step.kept !== 'filed-again' || continued.has(step))
      .flatMap(({ to, kept, keptAt = to }) => (kept ? { path: readable(keptAt), reason: kept } : []))
      .slice(0, LISTED_FILES),
    strays: steps.filter(({ state }) => state === 'stray').length,
    damagedLines: damaged.length,
  };
}
