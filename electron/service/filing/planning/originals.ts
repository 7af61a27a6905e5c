// A move removes the original of an earlier copy. Any other file with those bytes is a second one, and is never removed.
import { existsSync } from 'node:fs';
import { groupBy } from '../../../../shared/group-by';
import { onDisk } from '../../../readers/names';
import type { Journal, TakenStep } from '../../../store/files/journal';
import { isFiled } from '../ledger';
import type { Candidate } from './candidate';

/** Returns the test for a file whose bytes are filed. It takes only one file for each original. */
export function originalTest(journals: Journal[]): (candidate: Candidate, hash: string) => boolean {
  const byHash = groupBy(
    journals.flatMap(({ steps }) => steps),
    (step) => !step.aside && step.kind !== 'refile' && (isFiled(step) || step.state === 'stray') && step.hash,
  );
  const found = new Set<TakenStep>();
  return ({ from, stamp }, hash) => {
    const lastFrom = new Map(byHash.get(hash)?.map((step) => [step.from, step]));
    const own = lastFrom.get(from);
    if (own) return !own.move || own.state !== 'done';
    // An original that was renamed still has the time that its copy was given.
    const renamed = [...lastFrom.values()].find(
      (step) =>
        !step.move && !found.has(step) && (step.stamp ?? stamp) === stamp && !existsSync(onDisk(step.from)),
    );
    return Boolean(renamed && found.add(renamed));
  };
}
