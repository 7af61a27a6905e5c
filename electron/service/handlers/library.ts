import { existsSync } from 'node:fs';
import { basename, relative } from 'node:path';
import { GuileiError } from '../../../shared/errors';
import { readable } from '../../readers/names';
import { backUp } from '../../store/database/backup';
import { knownClasses } from '../../store/documents/classes';
import { setIsComplete, setPrecision, setWordLists, storedWordLists } from '../../store/database/preferences';
import {
  findSource,
  listSources,
  moveSource,
  removeSource,
  sourceWithId,
} from '../../store/documents/sources';
import { rememberSaving } from '../../store/files/settings';
import { syncFilings } from '../filing/in-app/sync';
import type { Context, Handlers } from '../library/context';
import { listSource, sourcePath } from '../library/importing';
import { withKnownSheets } from '../library/known-tables';
import { openLastLibrary, openLibraryFile } from '../library/library-files';
import { counting } from '../../store/queries/kept';
import { inSteps } from '../jobs/pacing';
import { runEdit } from '../library/long-edits';
import { describeLibrary } from '../library/overview';
import { newPath, realPath, withEnding } from '../paths';
import { editRules } from '../rules/editing';
import { findMoved, liesAt } from '../library/relinking';
import { countOutdated, readOutdated } from '../library/rereading';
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

export const libraryHandlers: Handlers<'library'> = {
  'library.overview': (context) => inSteps(counting(context.library, () => describeLibrary(context))),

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

  'library.undo': async (context) => {
    const { library, history, scans, upkeep, jobs, keyTerms } = context;
    if (history.last === 'rescan') {
      jobs.requireIdle();
      keyTerms.forget();
    }
    const hasChanged = await editRules(context, [], () => runEdit(library, history.undoing()));
    upkeep.wake();
    scans.wake();
    return hasChanged;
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

  'library.confirmRescan': (context, { sourceId }) => {
    const held = context.heldRescans.get(sourceId);
    if (!held) throw new GuileiError('gone');
    return startRescan(context, sourceWithId(context.library, sourceId), { ...held, isConfirmed: true });
  },

  'library.passedOver': async ({ library, workers, closing }, { sourceId }) => {
    const source = sourceWithId(library, sourceId);
    const choice = { ...source.choice, ...historyOf(library, source) };
    const { passedOverPaths = [] } = await listSource(workers, source, choice, closing.signal);
    return passedOverPaths.map((path) => readable(relative(source.path, path)));
  },

  'library.outdated': countOutdated,
  'library.readAgain': readOutdated,

  'library.findMoved': async (context, { path, isBatch }) => {
    const moved = await findMoved(
      context,
      listSources(context.library, isBatch ? 'batch' : 'sorted'),
      realPath(path),
    );
    return moved ? { id: moved.id, name: moved.name, path: moved.path } : null;
  },

  'library.preview': ({ library, workers, closing }, { needsLabel, choice = {}, ...input }) => {
    const path = realPath(input.path);
    const role = needsLabel ? 'sorted' : 'batch';
    // A batch's folders are shown only when their roles are asked for.
    const history = (needsLabel || choice.roles) && historyOf(library, { role, path }, choice.roles);
    return workers.preview(
      path,
      {
        ...withKnownSheets(choice, findSource(library, role, path)),
        ...history,
        needsLabel,
        knownClasses: knownClasses(library),
      },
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
    context.unattended.update(sourceId);
  },

  'library.relink': async (context, input) => {
    const { library, jobs, inboxes } = context;
    jobs.requireIdle();
    const [source, path] = [sourceWithId(library, input.sourceId), realPath(input.path)];
    if (source.role === 'sorted') requireApart(context, path, source.path);
    if ((await liesAt(context, source, path)) === false)
      throw new GuileiError('not-the-source', { path, name: source.name });
    jobs.requireIdle();
    moveSource(library, source, path);
    // If it is a target, its journals have moved with it.
    await syncFilings(library, [path]);
    inboxes.update();
    // A test source is read again when a model is next tested on it.
    if (source.role === 'test')
      return jobs.start('evaluate', sourceSubject(library, 'test', path), () => Promise.resolve());
    return startRescan(context, { ...source, path });
  },

  'library.setPrecision': ({ library }, { percent }) => setPrecision(library, percent),
  'library.setComplete': ({ library }, { isComplete }) => setIsComplete(library, isComplete),
  'library.wordLists': ({ library }) => storedWordLists(library),
  'library.setWordLists': ({ library }, lists) => setWordLists(library, lists),
};
