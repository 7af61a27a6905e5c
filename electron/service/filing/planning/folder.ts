import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  dateFolder,
  partOf,
  partsIn,
  spellDate,
  type DateFolder,
} from '../../../../shared/classes/date-folders';
import { nameKey } from '../../../../shared/names';
import { listChildren } from '../../../readers/folder';
import { onDisk, readable } from '../../../readers/names';
import type { Level } from './layout';
import { folderNameFor, Names } from './names';

/** A folder of the target, present or planned. It is listed when first needed. */
export class Folder {
  readonly date: DateFolder | undefined;
  private listing?: { folders: Folder[]; files: number; names: Names; paths: string[] };
  private readonly byName = new Map<string, Folder>();

  constructor(
    readonly path: string,
    /** From the target down. */
    readonly levels: string[],
    /** How many of the levels exist. */
    readonly present: number,
    parent?: Folder,
  ) {
    this.date = parent && dateFolder(readable(this.name), parent.date);
  }

  get name(): string {
    return this.levels.at(-1) ?? '';
  }

  get contents(): NonNullable<Folder['listing']> {
    if (this.listing) return this.listing;
    const children = existsSync(onDisk(this.path)) ? listChildren(this.path) : [];
    const shown = children.filter(({ isPassedOver }) => !isPassedOver);
    // A link to a folder is that folder, even while its drive is unplugged. On Windows, synced folders look like links.
    const folders = shown.filter(
      ({ isFolder, isLink, path }) => isFolder || (isLink && !existsSync(onDisk(path))),
    );
    return (this.listing = {
      folders: folders.map(({ name }) => this.below(name, this.present + 1)),
      files: shown.length - folders.length,
      paths: shown.flatMap(({ path, isLink }) => (isLink ? [] : path)),
      names: new Names(children.map(({ name }) => name)),
    });
  }

  /** The folder in this one for a level: the one that is there, however it is spelled, or else a new one. */
  child(level: Level): Folder {
    const wanted = 'name' in level ? level.name : folderNameFor(spellDate(level.template, level.date)!);
    if (!this.byName.has(wanted)) this.byName.set(wanted, this.findOrPlan(wanted, level));
    return this.byName.get(wanted)!;
  }

  /**
   * The folder and name for a file that wants this name here. A saved page finds its `companion` by name, so neither can be
   * numbered: if one name is taken, the two get a folder of their own.
   */
  place(wanted: string, companion?: { name: string; isHere: boolean }): [Folder, string] {
    const { names } = this.contents;
    if (!companion) return [this, names.claim(wanted)];
    if (names.has(wanted) || (names.has(companion.name) && !companion.isHere)) {
      const stem = wanted.slice(0, wanted.lastIndexOf('.'));
      // The plain name is reserved first, since such a folder is known by its number.
      if (!names.has(stem)) names.claim(stem, '');
      return [this.below(names.claim(stem, ''), this.present), wanted];
    }
    if (!names.has(companion.name)) names.claim(companion.name, '');
    return [this, names.claim(wanted)];
  }

  private findOrPlan(wanted: string, level: Level): Folder {
    const { folders, names } = this.contents;
    const named = (name: string): Folder | undefined =>
      folders.find((folder) => folder.name === name) ??
      folders.find((folder) => nameKey(readable(folder.name)) === nameKey(name));
    let found = named(wanted);
    let name = wanted;
    if (!found && 'date' in level && level.template.includes('{year')) {
      const { year = NaN } = level.date;
      found = folders.find(({ date }) => date?.span && date.span[0] <= year && year <= date.span[1]);
    }
    if (!found && 'date' in level && dateFolder(wanted, this.date)) {
      const parts = partsIn(level.template);
      const alike = folders.filter(
        ({ date }) => date && !date.span && partsIn(date.template).at(-1) === parts.at(-1),
      );
      found = alike.find(({ date }) =>
        partsIn(date!.template).every((part) => date!.parts[part] === partOf(level.date, part)),
      );
      name = spellDate(spellingOf(alike) ?? level.template, level.date) ?? wanted;
    }
    if (!found) folders.push((found = this.below(names.claim(name, ''), this.present)));
    return found;
  }

  private below(name: string, present: number): Folder {
    return new Folder(join(this.path, name), [...this.levels, name], present, this);
  }
}

export function addWeight<T>(weights: Map<T, number>, key: T, weight = 1): void {
  if (weight) weights.set(key, (weights.get(key) ?? 0) + weight);
}

export const heaviest = <T>(weights: Map<T, number>): T | undefined =>
  [...weights].sort((a, b) => b[1] - a[1])[0]?.[0];

/** The template that spells the most of these date folders. 12月 fits both 3月 and 03月, so each is tried on all. */
function spellingOf(folders: Folder[]): string | undefined {
  const fits = new Map<string, number>();
  for (const template of new Set(folders.map(({ date }) => date!.template)))
    for (const { date, name } of folders)
      addWeight(fits, template, Number(spellDate(template, date!.parts) === name));
  return heaviest(fits);
}
