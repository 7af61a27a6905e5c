import { percent } from '../format';

/** A chart's axis of rates. With a name, that stands along it. */
export function rateAxis(name?: string): { type: 'value' } & Record<string, unknown> {
  const axisLabel = { formatter: (rate: number) => percent(rate, 0) };
  return {
    type: 'value',
    scale: true,
    minInterval: 0.01,
    axisLabel,
    ...(name && { name, nameLocation: 'middle', nameGap: 28 }),
  };
}
