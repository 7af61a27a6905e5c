// What a target's journals say taken together: a later filing may refile, complete or replace a step of an earlier one.
import { existsSync } from 'node:fs';
import { onDisk } from '../../readers/names';
import type { Journal, TakenStep } from '../../store/files/journal';
import { addTo } from '../../../shared/group-by';

/** Whether the step was carried out and has not been taken back. Its file may have been changed since. */
export function isFiled({ state, kind, from, to }: TakenStep): boolean {
  if (state !== 'begun' && state !== 'undoing') return state === 'done';
  return kind === 'remove-original' ? !existsSync(onDisk(from)) : existsSync(onDisk(to));
}

/** Whether the step put a file in the target, be it only a stray. */
const leftFile = (step: TakenStep): boolean =>
  isFiled(step) || (step.state === 'stray' && existsSync(onDisk(step.to)));

export interface Ledger {
  /** For each path in the target, the step that last put a file there, unless that file was taken away again. */
  byPath: Map<string, TakenStep>;
  /** The last step of each file that was not set aside. One whose path a later filing has used may still lie there under another name. */
  latest: Set<TakenStep>;
  /** Steps whose file a later step has refiled, or whose original it has removed, and that later step. */
  continued: Map<TakenStep, TakenStep>;
  /** Steps whose file never arrived, or had gone and was filed again, when a later filing used their path. */
  replaced: Set<TakenStep>;
}

/** `journals` are all of one target, the oldest first. */
export function ledgerOf(journals: Journal[]): Ledger {
  const ledger: Ledger = {
    byPath: new Map(),
    latest: new Set(),
    continued: new Map(),
    replaced: new Set(),
  };
  const { byPath, latest, continued, replaced } = ledger;
  const stepsAt = new Map<string, TakenStep[]>();
  for (const step of journals.flatMap(({ steps }) => steps)) {
    if (!step.kind && (step.state === 'undone' || leftFile(step))) {
      // A step that was cut short may seem to have arrived, when the file at its path is a later step's.
      for (const other of stepsAt.get(step.to) ?? []) {
        if (continued.has(other) && continued.get(other)!.to !== other.to) continue;
        if (other.hash !== step.hash && other.state === 'done') continue;
        replaced.add(other);
        latest.delete(other);
      }
      byPath.delete(step.to);
    }
    addTo(stepsAt, step.to, step);
    if (!leftFile(step)) continue;
    const earlier = step.kind ? byPath.get(step.kind === 'refile' ? step.from : step.to) : undefined;
    if (earlier?.hash === step.hash && step.state !== 'stray') {
      continued.set(earlier, step);
      byPath.delete(earlier.to);
      latest.delete(earlier);
    }
    byPath.set(step.to, step);
    if (!step.aside) latest.add(step);
  }
  return ledger;
}

/** A journal's steps whose files should still lie where it put them. */
export function liveSteps({ steps }: Journal, { byPath, latest, replaced }: Ledger): TakenStep[] {
  return steps.filter(
    (step) =>
      !step.aside &&
      isFiled(step) &&
      !replaced.has(step) &&
      (latest.has(step) || byPath.get(step.to)?.hash === step.hash),
  );
}
