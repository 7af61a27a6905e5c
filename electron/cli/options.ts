import { InvalidArgumentError } from 'commander';
import type { Bounds } from '../../shared/train/methods';
import { KEEP_WHOLE } from '../../shared/classes/label-sets';
import { FOLDER_ROLES, type GivenRole, type SourceChoice } from '../../shared/sources';

export interface CommonOptions {
  json?: boolean;
  threads?: number;
  ocr?: boolean;
  /** False with --no-pack. */
  pack?: boolean;
  overwrite?: boolean;
  classLevel?: SourceChoice['classLevel'];
  sheet?: string[];
  headerRow?: number;
  labelColumn?: string[];
  labelSeparator?: string;
  textColumn?: string[];
  /** Their paths are as they were typed. */
  folder?: GivenRole[];
  unsorted?: string[];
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

export function classLevel(text: string): SourceChoice['classLevel'] {
  const typed = text.normalize('NFKC').trim().toLowerCase();
  if (typed === 'all') return typed;
  const [, first, last = first] = /^(\d{1,3})(?: ?[-–~] ?(\d{1,3}))?$/.exec(typed) ?? [];
  const [from, to] = [Number(first), Number(last)];
  if (from >= 1 && to >= from) return from === to ? from : [from, to];
  throw new InvalidArgumentError('Give a level such as 2, a range such as 1-2, or all.');
}

export function folderRole(text: string, before: GivenRole[] = []): GivenRole[] {
  const [, path, role] = /^(.+)=(.*)$/s.exec(text) ?? [];
  if (!path) throw new InvalidArgumentError('Give a folder and its role, such as Drive/Old=left-out.');
  return [...before, { path, role: oneOf(FOLDER_ROLES)(role!) }];
}

export function labelSeparator(text: string): string {
  return text.toLowerCase() === 'none' ? KEEP_WHOLE : text;
}

export function precision(text: string): number {
  const value = text.endsWith('%') ? Number(text.slice(0, -1)) / 100 : Number(text);
  if (!(value > 0 && value <= 1)) throw new InvalidArgumentError('Give a fraction such as 0.95, or 95%.');
  return value;
}
