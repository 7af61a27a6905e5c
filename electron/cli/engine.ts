import { toGuileiError } from '../../shared/errors';
import { withoutDates } from '../../shared/classes/date-folders';
import { KEEP_WHOLE } from '../../shared/classes/label-sets';
import type { SourceChoice } from '../../shared/sources';
import type { Listing } from '../readers/entry';
import { readable } from '../readers/names';
import { encoderFolder, ocrFolder } from '../service/pack/location';
import { pathIn, realPath } from '../service/paths';
import { defaultThreads } from '../service/workers/pool';
import type { Progress } from '../service/jobs/progress';
import { findPlaces } from '../service/process/locations';
import { DocumentPool } from '../service/workers/document-pool';
import { clearBar, createBar } from './bar';
import type { CommonOptions } from './options';
import { quoted, warn } from './print';
import { describeReading, describeSplitting } from './tables';

/** What a command works with. */
export interface Engine {
  workers: DocumentPool;
  progress: Progress;
  /** From the command's options. */
  choice: SourceChoice & { ocr?: boolean };
  list: (
    path: string,
    needsLabel: boolean,
    knownClasses?: string[],
    otherSheets?: string[],
  ) => Promise<Listing>;
}

export async function withEngine(
  options: CommonOptions,
  work: (engine: Engine) => Promise<void>,
): Promise<void> {
  const { threads = defaultThreads(), classLevel, sheet, headerRow, textColumn, ocr } = options;
  const [labelColumn, ...subclassColumns] = options.labelColumn ?? [];
  const given = [
    ...(options.unsorted ?? []).map((path) => ({ path, role: 'inbox' as const })),
    ...(options.folder ?? []),
  ].map(({ path, role }) => ({ path: realPath(path), role }));
  const workers = new DocumentPool(threads);
  const { dataFolder } = findPlaces();
  if (options.pack !== false && encoderFolder(dataFolder)) {
    const [{ EncoderPool }, { openVectorFile }] = await Promise.all([
      import('../service/pack/encoder-pool'),
      import('../service/pack/vector-file'),
    ]);
    workers.pack = { encoder: new EncoderPool(dataFolder, threads), vectors: openVectorFile(dataFolder) };
  }
  const folder = options.pack !== false && ocrFolder(dataFolder);
  if (folder) workers.ocr = { folder };
  const progress = { signal: new AbortController().signal, report: createBar() };
  const choice = {
    classLevel,
    sheets: sheet,
    headerRow,
    labelColumn,
    subclassColumns,
    textColumns: textColumn,
    ocr,
    labelSeparator: options.labelSeparator,
  };
  const readings = new Set<string>();
  try {
    await work({
      workers,
      progress,
      choice,
      async list(path, needsLabel, knownClasses, otherSheets) {
        const roles = given.flatMap((folder) => {
          const at = pathIn(realPath(path), folder.path);
          return at && (needsLabel || folder.role !== 'inbox') ? { ...folder, path: at } : [];
        });
        const listing = await workers.list(
          path,
          { ...choice, roles, needsLabel, knownClasses, otherSheets },
          progress.signal,
        );
        for (const inbox of listing.inboxes ?? [])
          if (!roles.some(({ path }) => path === inbox.path))
            readings.add(
              `${quoted([readable(inbox.path)])} was taken for the inbox, and is no class; --folder PATH=class makes it one.`,
            );
        if (listing.table) readings.add(describeReading(path, listing.table));
        if (listing.table?.splitting && options.labelSeparator !== KEEP_WHOLE)
          readings.add(describeSplitting(path, listing.table.splitting));
        for (const folders of (needsLabel && listing.merged) || [])
          readings.add(
            `The folders ${quoted(folders)} were read as one class; --class-level all keeps them apart.`,
          );
        const dates = listing.labels.filter((label) => !withoutDates([label]).length);
        if (needsLabel && !listing.table && classLevel === undefined && dates.length)
          readings.add(
            `The dates ${quoted(dates)} were read as classes; --class-level all takes the folders in them instead.`,
          );
        return listing;
      },
    });
    readings.forEach(warn);
    if (workers.pack?.isUsed || workers.ocr?.isUsed) warn('Used the language pack; --no-pack leaves it out.');
  } catch (error) {
    // A failure is one sentence, except where the cause may well be a wrong column.
    if (toGuileiError(error).failure.code.endsWith('-classes')) readings.forEach(warn);
    throw error;
  } finally {
    clearBar();
    await Promise.all([workers.close(), workers.pack?.encoder.close()]);
  }
}
