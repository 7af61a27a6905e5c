import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { GuileiError } from '../../../shared/errors';
import { onDisk } from '../../readers/names';
import { backUp } from '../../store/database/backup';
import type { Library } from '../../store/database/library';
import { knownClasses } from '../../store/documents/classes';
import { somePaths } from '../../store/documents/documents';
import { setPrecision, setWordLists, storedWordLists } from '../../store/database/preferences';
import {
  findSource,
  listSources,
  moveSource,
  removeSource,
  sourceWithId,
  type Source,
} from '../../store/documents/sources';
import { rememberSaving } from '../../store/files/settings';
import type { Context, Handlers } from '../library/context';
import { isOffline, listSource, sourcePath } from '../library/importing';
import { requireSameTable } from '../library/known-tables';
import { openLastLibrary, openLibraryFile } from '../library/library-files';
import { describeLibrary } from '../library/overview';
import { newPath, realPath, withEnding } from '../paths';
import { countOutdated, readOutdated, readScansOf } from '../library/rereading';
import { historyOf, leaveOutInbox } from '../library/roles';
import { isOfSample, isSample, openSample } from '../library/sample';
import { requireApart, sourceSubject, startImport, startRescan } from '../library/source-jobs';

/** A library or backup never replaces a file: that could be another library. */
function freePath(typed: string): string {
  const path = withEnding(newPath(typed), 'guileidb');
  if (existsSync(path)) throw new GuileiError('already-exists', { path });
  return path;
}

const leaveSample = ({ dataFolder, switchTo }: Context): Context =>
  switchTo(openLastLibrary(dataFolder, { ownOnly: true }));

/** Whether most of a folder's files are under this path; or, of a source that is one file, whether it has its name. */
function liesAt(library: Library, source: Source, path: string): boolean {
  const known = somePaths(library, source.id).filter(Boolean);
  if (!known.length) return basename(path) === source.name;
  return 2 * known.filter((file) => existsSync(onDisk(join(path, file)))).length > known.length;
}

export const libraryHandlers: Handlers<'library'> = {
  'library.overview': describeLibrary,

  'library.open': ({ dataFolder, jobs, switchTo }, { path, create }) => {
    jobs.requireIdle();
    switchTo(openLibraryFile(dataFolder, create ? freePath(path) : realPath(path)));
  },

  'library.openSample': async (
    { dataFolder, workers, closing, switchTo },
    { language, isUnsorted = false },
  ) => {
    switchTo({ library: await openSample(dataFolder, { language, isUnsorted }, workers, closing) });
  },

  'library.leaveSample': (context) => void leaveSample(context),

  'library.backUp': ({ library, jobs, dataFolder }, input) => {
    const path = freePath(input.path);
    rememberSaving(dataFolder, path);
    return jobs.start('backUp', basename(path), () => backUp(library, path));
  },

  'library.undo': ({ history, upkeep }) => {
    history.undo();
    upkeep.wake();
  },

  'library.add': (context, { choice, ...input }) => {
    const { library, dataFolder } = context;
    const path = sourcePath(library, 'sorted', input.path);
    // A person's own documents go into their own library, not among the sample's.
    const isStray =
      isSample(dataFolder, library.path) &&
      !isOfSample(library, path) &&
      !findSource(library, 'sorted', path);
    return startImport(isStray ? leaveSample(context) : context, { path, choice });
  },

  'library.outdated': countOutdated,
  'library.readAgain': readOutdated,
  'library.readScans': (context, { documentId }) => readScansOf(context, documentId),

  'library.findMoved': ({ library }, input) => {
    const path = realPath(input.path);
    const sources = listSources(library, input.isBatch ? 'batch' : 'sorted');
    if (sources.some((source) => source.path === path)) return null;
    const moved = sources.find((source) => isOffline(source) && liesAt(library, source, path));
    return moved ? { id: moved.id, name: moved.name, path: moved.path } : null;
  },

  'library.preview': ({ library, workers, closing }, { needsLabel, choice, ...input }) => {
    const path = realPath(input.path);
    // A batch's folders are shown only when their roles are asked for.
    const history =
      (needsLabel || choice?.roles) &&
      historyOf(library, { role: needsLabel ? 'sorted' : 'batch', path }, choice?.roles);
    return workers.preview(
      path,
      { ...choice, ...history, needsLabel, knownClasses: knownClasses(library) },
      closing.signal,
    );
  },

  'library.remove': (context, { sourceId }) => {
    const { library, jobs, upkeep, inboxes } = context;
    jobs.requireIdle();
    const source = sourceWithId(library, sourceId);
    leaveOutInbox(library, source);
    removeSource(library, source);
    context.keyTerms.forget();
    upkeep.wake();
    inboxes.update();
  },

  'library.relink': async (context, input) => {
    const { library, jobs, inboxes, workers, closing } = context;
    jobs.requireIdle();
    const [source, path] = [sourceWithId(library, input.sourceId), realPath(input.path)];
    if (source.role === 'sorted') requireApart(context, path, source.path);
    const known = somePaths(library, source.id);
    if (known.length && !known.some((file) => existsSync(onDisk(join(path, file)))))
      throw new GuileiError('not-the-source', { path, name: source.name });
    await requireSameTable(library, source, path, (choice) =>
      listSource(workers, { ...source, path }, choice, closing.signal),
    );
    jobs.requireIdle();
    moveSource(library, source, path);
    inboxes.update();
    // A test source is read again when a model is next tested on it.
    if (source.role === 'test')
      return jobs.start('evaluate', sourceSubject(library, 'test', path), () => Promise.resolve());
    return startRescan(context, { ...source, path });
  },

  'library.setPrecision': ({ library }, { percent }) => setPrecision(library, percent),
  'library.wordLists': ({ library }) => storedWordLists(library),
  'library.setWordLists': ({ library }, lists) => setWordLists(library, lists),
};
