import type { Bounds } from './methods';

export const GROUP_COUNTS: Bounds = { least: 1, most: 500, isWhole: true };
