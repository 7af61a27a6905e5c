// What `train` learns from: a source, a class list and piles.
import { join } from 'node:path';
import { withKnownNames, type ListedClass } from '../../shared/classes/class-list';
import { GuileiError, toGuileiError, type ErrorCode } from '../../shared/errors';
import type { Entry, Listing } from '../readers/entry';
import { isSameFile } from '../readers/file-id';
import { kindOfPath } from '../readers/path-kind';
import type { Engine } from './engine';
import { orNone } from './listing';

export interface InputOptions {
  unsorted?: string[];
  classes?: string;
  classesSheet?: string;
}

export interface TrainingInput extends Pick<Listing, 'entries' | 'labels' | 'passedOver'> {
  unsorted: Entry[];
  listed: ListedClass[];
}

const NO_LABELS: ErrorCode[] = ['no-class-folders', 'no-label-column', 'no-labels'];

export async function readTrainingInput(
  { workers, progress, list, choice }: Engine,
  source: string | undefined,
  { classes: listPath, classesSheet, unsorted: pilePaths = [] }: InputOptions,
): Promise<TrainingInput> {
  if (listPath !== undefined && kindOfPath(listPath) === 'folder')
    throw new GuileiError('not-a-class-list', { path: listPath });
  const file =
    listPath === undefined
      ? undefined
      : await workers.onTable('readClassList', [listPath, classesSheet], progress.signal);
  const isList = (path: string): boolean => listPath !== undefined && isSameFile(path, listPath);
  const names = file?.classes.map(({ name }) => name);

  async function read(path: string, needsLabel: boolean): Promise<Listing> {
    // The list's own sheet is no part of the table.
    const isBeside = !choice.sheets && file?.otherSheets.length && isList(path);
    const listing = await list(path, needsLabel, names, isBeside ? [file.sheet] : undefined);
    // The list may lie among the documents, and is not one of them.
    return listing.table || !file
      ? listing
      : { ...listing, entries: listing.entries.filter((entry) => !isList(entry.path)) };
  }

  const piles = [...pilePaths];
  const sorted =
    source === undefined
      ? undefined
      : await read(source, true).catch((error: unknown) => {
          if (!file || !NO_LABELS.includes(toGuileiError(error).failure.code)) throw error;
          if (!piles.some((path) => isSameFile(path, source))) piles.push(source);
          return undefined;
        });
  const { entries = [], labels = [], passedOver = 0, inboxes = [] } = sorted ?? {};
  const own = inboxes.map(({ path }) => join(source!, path));
  const others = piles.filter((path) => !own.some((inbox) => isSameFile(inbox, path)));
  const found = await Promise.all([
    ...own.map((path) => orNone(read(path, false))),
    ...others.map(async (path) => (await read(path, false)).entries),
  ]);
  // Whatever folders or columns these have, they give no labels.
  const unsorted = found.flat().map((entry) => ({ ...entry, label: undefined, otherLabels: undefined }));
  return { entries, labels, passedOver, unsorted, listed: withKnownNames(file?.classes ?? [], labels) };
}
