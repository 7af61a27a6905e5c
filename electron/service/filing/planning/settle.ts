import type { StayingCause } from '../../../../shared/filing';
import type { Plan, Planned } from './plan';

/** A copy leaves the inbox as it is, so these steps are only a move's. */
export const takesMove = ({ kind, aside }: Planned): boolean => kind === 'remove-original' || Boolean(aside);

/** The plan as a copy or a move carries it out, without the files that a person leaves out, or their copies. */
export function settlePlan(
  plan: Plan,
  move: boolean,
  isLeftOut: (step: Planned) => boolean = () => false,
): Plan {
  const settled: Plan = { ...plan, steps: [], staying: [...plan.staying] };
  const arriving = plan.steps.filter((step) => !takesMove(step));
  const sources = new Set(arriving.map(({ from }) => from));
  const unticked = new Set(arriving.filter(isLeftOut).map(({ from }) => from));
  for (const step of plan.steps) {
    const { from: path, aside, copyOf, filedTo } = step;
    const stay = (reason: StayingCause): void => void settled.staying.push({ path, reason });
    if (takesMove(step) && !move) {
      if (aside === 'version' || (aside && sources.has(copyOf!.path))) stay(aside);
      else if (!filedTo) stay('filed-before');
    } else if (isLeftOut(step) || (copyOf && unticked.has(copyOf.path))) stay('left-out');
    else settled.steps.push(step);
  }
  return settled;
}
