// The job that carries out a batch's plan, whether a person has approved it or an inbox files by itself.
import { basename } from 'node:path';
import { GuileiError } from '../../../../shared/errors';
import type { Job } from '../../../../shared/jobs';
import { classNamed, findClass } from '../../../store/documents/classes';
import { listSources, sourceWithId } from '../../../store/documents/sources';
import { journalPaths } from '../../../store/files/journal';
import { modelTitle } from '../../../store/results/models';
import type { Context } from '../../library/context';
import { startImport } from '../../library/source-jobs';
import { overlap } from '../../paths';
import type { Plan } from '../planning/plan';
import { startsSource, TARGET_CHOICE } from './adopting';
import { sortOut } from './library-filing';
import { carryOut, inTarget } from './library-targets';

interface How {
  move: boolean;
  isUnattended?: boolean;
  /** Called when the library knows what was done, even if that was only a part. */
  onEnded?: () => void;
}

export function startFiling(context: Context, batchId: number, plan: Plan, { onEnded, ...how }: How): Job {
  const { library, jobs } = context;
  return jobs.start('file', basename(plan.into), async (progress) => {
    const { candidates, doubted } = await sortOut(library, batchId);
    const labels = new Map(candidates.map(({ documentId, label }) => [documentId, label]));
    if (
      plan.steps.some(
        ({ documentId, label, kind }) => kind !== 'remove-original' && labels.get(documentId) !== label,
      )
    )
      throw new GuileiError('plan-outdated');
    plan.staying = plan.staying.concat(doubted);
    const { modelId } = sourceWithId(library, batchId);
    const model = modelId ? modelTitle(library, modelId) : '';
    const isNewSource = startsSource(library, plan);
    // An imported model's classes may be new to the library, and outside it no folder will name them.
    if (!isNewSource && !listSources(library, 'sorted').some(({ path }) => overlap(path, plan.into)))
      for (const label of new Set(plan.steps.map(({ label }) => label)))
        if (!findClass(library, label)) classNamed(library, label);
    try {
      await inTarget(context, plan.into, progress, () =>
        carryOut(library, plan, { ...how, model }, progress),
      );
    } finally {
      if (isNewSource && journalPaths(plan.into).length && !context.closing.signal.aborted)
        startImport(context, { path: plan.into, choice: TARGET_CHOICE, isQuiet: true });
      onEnded?.();
    }
  });
}
