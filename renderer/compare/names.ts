import type { ComparisonPlan, ComparisonResult } from '../../shared/evaluate/comparison';
import { sweptValue } from '../../shared/evaluate/comparison-lookup';
import { SWEPT_SYMBOLS } from '../../shared/train/methods';
import { count } from '../common/format';
import { i18n } from '../locales';

export const sweptName = ({ sweepOver = 'features' }: ComparisonPlan, value: number): string =>
  SWEPT_SYMBOLS[sweepOver] + count(value);

/** The method's name, with the value that a sweep gave it. */
export function resultName(plan: ComparisonPlan, result: ComparisonResult): string {
  const [name, value] = [i18n.global.t(`methods.${result.method}.name`), sweptValue(plan, result)];
  return value === null || plan.sweep.length < 2 ? name : `${name} · ${sweptName(plan, value)}`;
}
