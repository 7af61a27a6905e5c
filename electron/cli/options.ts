import { InvalidArgumentError } from 'commander';
import type { Bounds } from '../../shared/methods';
import { KEEP_WHOLE } from '../../shared/label-sets';

export interface CommonOptions {
  json?: boolean;
  threads?: number;
  ocr?: boolean;
  classLevel?: number;
  sheet?: string;
  headerRow?: number;
  labelColumn?: string;
  labelSeparator?: string;
  textColumn?: string[];
}

export function numberIn({ least, most, isWhole }: Bounds): (text: string) => number {
  return (text) => {
    const value = text.trim() ? Number(text) : NaN;
    if (value >= least && value <= most && (!isWhole || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`Give a ${isWhole ? 'whole ' : ''}number from ${least} to ${most}.`);
  };
}

/** Items between commas, half-width or full-width. */
export function listOf<T>(parse: (text: string) => T, most = Infinity): (text: string) => T[] {
  return (text) => {
    const items = text.split(/[,，]/).map((item) => parse(item.trim()));
    if (items.length > most) throw new InvalidArgumentError(`Give at most ${most}.`);
    return items;
  };
}

export function oneOf<T extends string>(names: readonly T[]): (text: string) => T {
  return (text) => {
    const name = names.find((name) => name === text.toLowerCase());
    if (!name) throw new InvalidArgumentError(`Choose among ${names.join(', ')}.`);
    return name;
  };
}

export function labelSeparator(text: string): string {
  return text.toLowerCase() === 'none' ? KEEP_WHOLE : text;
}

export function precision(text: string): number {
  const value = text.endsWith('%') ? Number(text.slice(0, -1)) / 100 : Number(text);
  if (!(value > 0 && value <= 1)) throw new InvalidArgumentError('Give a fraction such as 0.95, or 95%.');
  return value;
}
