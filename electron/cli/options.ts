import { InvalidArgumentError } from 'commander';
import type { ColumnChoice } from '../readers/columns';

export interface CommonOptions {
  json?: boolean;
  threads?: number;
  labelColumn?: string;
  textColumn?: string[];
}

export function columnChoice({ labelColumn, textColumn }: CommonOptions, needsLabel: boolean): ColumnChoice {
  return { needsLabel, labelColumn, textColumns: textColumn };
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}
