import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { GuileiError } from '../../../shared/errors';
import type { SourceSummary } from '../../../shared/library';
import { onDisk } from '../../readers/names';
import { backUp } from '../../store/database/backup';
import { somePaths } from '../../store/documents/documents';
import { listFilings } from '../../store/documents/filings';
import { Library } from '../../store/database/library';
import { listModels } from '../../store/results/models';
import { setPrecision, setWordLists, storedWordLists } from '../../store/database/preferences';
import { countUnindexed } from '../../store/database/search-index';
import { recentLibraries } from '../../store/files/settings';
import {
  listSources,
  moveSource,
  removeSource,
  sourceWithId,
  type Source,
} from '../../store/documents/sources';
import { tallyBatch, tallyLibrary, tallySource } from '../../store/queries/tallies';
import type { Handlers } from '../library/context';
import { isOffline, sourcePath } from '../library/importing';
import { openLastLibrary } from '../library/opening';
import { newPath, realPath, withEnding } from '../paths';
import { isSample, openSample } from '../library/sample';
import { requireApart, startImport, startRescan } from '../library/source-jobs';

/** A library or backup never replaces a file: that could be another library. */
function freePath(typed: string): string {
  const path = withEnding(newPath(typed), 'guileidb');
  if (existsSync(path)) throw new GuileiError('already-exists', { path });
  return path;
}

export const libraryHandlers: Handlers<'library'> = {
  'library.overview': ({ library, dataFolder, history }) => {
    const summarise = (source: Source): SourceSummary => {
      const { id, path, name, choice, passedOver, complete } = source;
      return {
        id,
        path,
        name,
        choice,
        passedOver,
        complete,
        offline: isOffline(source),
        ...tallySource(library, id),
      };
    };
    return {
      path: library.path,
      isSample: isSample(dataFolder, library.path),
      recent: recentLibraries(dataFolder).filter((path) => path !== library.path),
      ...tallyLibrary(library),
      unindexed: countUnindexed(library),
      lastEdit: history.last,
      sources: listSources(library, 'sorted').map(summarise),
      batches: listSources(library, 'batch').map((source) => ({
        ...summarise(source),
        modelId: source.modelId,
        watched: source.watched,
        counts: tallyBatch(library, source.id),
      })),
      tests: listSources(library, 'test').map(summarise),
      models: listModels(library),
      filings: listFilings(library),
    };
  },

  'library.open': (context, { path, create }) => {
    context.jobs.requireIdle();
    context.switchTo(new Library(create ? freePath(path) : realPath(path)));
  },

  'library.openSample': async (context, { language }) =>
    context.switchTo(await openSample(context.dataFolder, language, context.workers, context.closing)),

  'library.leaveSample': (context) => context.switchTo(openLastLibrary(context.dataFolder)),

  'library.backUp': ({ library, jobs }, input) => {
    const path = freePath(input.path);
    return jobs.start('backUp', basename(path), () => backUp(library, path));
  },

  'library.undo': ({ history, upkeep }) => {
    history.undo();
    upkeep.wake();
  },

  'library.add': (context, { path, choice }) =>
    startImport(context, { path: sourcePath(context.library, 'sorted', path), choice }),

  'library.preview': ({ workers, closing }, { path, needsLabel, choice }) =>
    workers.preview(realPath(path), { ...choice, needsLabel }, closing.signal),

  'library.remove': async (context, { sourceId }) => {
    const { library, jobs, upkeep, inboxes } = context;
    jobs.requireIdle();
    removeSource(library, sourceWithId(library, sourceId));
    upkeep.wake();
    await inboxes.update();
  },

  'library.relink': (context, input) => {
    const { library, jobs, inboxes } = context;
    jobs.requireIdle();
    const [source, path] = [sourceWithId(library, input.sourceId), realPath(input.path)];
    if (source.role === 'sorted') requireApart(context, path, source.path);
    const known = somePaths(library, source.id);
    if (known.length && !known.some((file) => existsSync(onDisk(join(path, file)))))
      throw new GuileiError('not-the-source', { path, name: source.name });
    moveSource(library, source, path);
    void inboxes.update();
    return startRescan(context, { ...source, path });
  },

  'library.setPrecision': ({ library }, { percent }) => setPrecision(library, percent),
  'library.wordLists': ({ library }) => storedWordLists(library),
  'library.setWordLists': ({ library }, lists) => setWordLists(library, lists),
};
