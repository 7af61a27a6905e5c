import { existsSync } from 'node:fs';
import { GuileiError } from '../../../shared/errors';
import { formatByName } from '../../../shared/formats';
import type { Edit } from '../../../shared/library';
import { onDisk, readable } from '../../readers/names';
import {
  createClass,
  currentNames,
  mergeBranch,
  mergeClass,
  moveBranch,
  renameClass,
} from '../../store/documents/classes';
import { shownDocument, storedText } from '../../store/documents/documents';
import { followGivenLabels } from '../../store/documents/given-labels';
import {
  areShownWith,
  confirmDocuments,
  decide,
  removeDocuments,
  toggleLabel,
} from '../../store/documents/labels';
import { listRemoved, sourcesOfRemoved } from '../../store/documents/removed';
import { sourceWithId } from '../../store/documents/sources';
import { listFacets } from '../../store/queries/facets';
import { counting } from '../../store/queries/kept';
import { loosePatterns } from '../../store/queries/marked-rows';
import { parseSearch } from '../../text/search';
import { passagesAfter, type HitFinder } from '../../text/searching/passages';
import { hitsOf, Searched } from '../../text/searching/patterns';
import type { Context, Handlers } from '../library/context';
import type { Steps } from '../../store/steps';
import { chunksOf, inSteps } from '../jobs/pacing';
import { DOCUMENTS_A_PART, editingInParts, runEdit } from '../library/long-edits';
import { recheckFiled } from '../library/filed-files';
import { editRules } from '../rules/editing';
import { noteAnswers } from '../../store/results/draws';
import { showPrepared } from '../training/background';
import { startRescan } from '../library/source-jobs';
import { classListHandlers } from './class-list';
import { findingHandlers } from './finding';

const MAX_HITS = 500;

/** Returns the number of documents reached. Copies may be reached from several parts, and count once. */
function* labelling(
  context: Context,
  edit: Edit,
  ids: number[],
  work: (some: number[]) => number[],
): Steps<number> {
  const reached = yield* editingInParts(context, edit, ids, (some) => {
    noteAnswers(context.library, some, ids.length === 1);
    return work(some);
  });
  return new Set(reached.flat()).size;
}

/** A label moves the review on to another document, which is the moment for a model learned meanwhile to be shown. */
function* deciding(...what: Parameters<typeof labelling>): Steps<number> {
  const reached = yield* labelling(...what);
  showPrepared(what[0]);
  return reached;
}

/** Adds classes to those that each document is shown with or, if all have them, takes them away. */
function* toggling(
  context: Context,
  ids: number[],
  names: string[],
): Steps<{ isAdded: boolean; reached: number }> {
  const { library } = context;
  let isAdded = false;
  for (const some of chunksOf(ids, DOCUMENTS_A_PART)) {
    if ((isAdded = !areShownWith(library, some, names))) break;
    yield;
  }
  const reached = yield* labelling(context, 'label', ids, (some) =>
    toggleLabel(library, some, names, isAdded),
  );
  return { isAdded, reached };
}

export const documentHandlers: Handlers<'documents' | 'classes' | 'classList' | 'searches'> = {
  ...findingHandlers,

  'documents.facets': ({ library }, { batchId }) =>
    inSteps(counting(library, () => listFacets(library, batchId))),

  'documents.text': async (context, { documentId, search = '', isLoose }) => {
    const { library } = context;
    await recheckFiled(context, [documentId]);
    const { path, filedTo, filedUnder, isSpare, wasFiledTo, text, characters, cells, note } = shownDocument(
      library,
      documentId,
    );
    const parsed = parseSearch(search);
    const patterns = !parsed ? [] : isLoose ? loosePatterns(parsed) : parsed.terms;
    const findHits: HitFinder = (part, most) => hitsOf(patterns, new Searched(part), most);
    const laterHits =
      parsed && text.length < characters
        ? passagesAfter(storedText(library, documentId), text.length, findHits)
        : [];
    return {
      path: readable(path),
      filedTo: filedTo && readable(filedTo),
      filedUnder: path === filedTo && filedUnder ? currentNames(library)(filedUnder) : null,
      isSpare: Boolean(isSpare),
      wasFiledTo: wasFiledTo && readable(wasFiledTo),
      text,
      characters,
      note,
      cells: cells.map((cell) => ({ ...cell, hits: parsed && findHits(cell.text) })),
      hits: findHits(text, MAX_HITS),
      laterHits,
    };
  },

  'documents.show': ({ library, emit }, { documentId, inFolder }) => {
    const { path: original, filedTo, wasFiledTo, isSpare } = shownDocument(library, documentId);
    const path = [isSpare ? original : null, filedTo, original, wasFiledTo].find(
      (path) => path && existsSync(onDisk(path)),
    );
    if (!path) throw new GuileiError('not-found', { path: readable(original) });
    // The system would run some files if asked to open them, so one of an unknown kind is shown in its folder.
    const format = formatByName(path);
    emit({ type: 'show', path, inFolder: inFolder || !format || Boolean(format.mayRun) });
  },

  'documents.label': (context, { ids, name, otherNames = [] }) => {
    const { library } = context;
    const names = name === null ? [] : [name, ...otherNames];
    return runEdit(
      library,
      deciding(context, 'label', ids, (some) => decide(library, some, names)),
    );
  },
  'documents.toggle': (context, { ids, name, otherNames = [] }) =>
    runEdit(context.library, toggling(context, ids, [name, ...otherNames])),
  'documents.confirm': (context, { ids }) => {
    const { library } = context;
    return runEdit(
      library,
      deciding(context, 'confirm', ids, (some) => confirmDocuments(library, some)),
    );
  },
  'documents.remove': async (context, { ids }) => {
    const { library, upkeep } = context;
    const removing = editingInParts(context, 'remove', ids, (some) => removeDocuments(library, some));
    const counts = await runEdit(library, removing).finally(() => upkeep.wake());
    return counts.reduce((sum, count) => sum + count, 0);
  },
  'documents.removed': ({ library }) => listRemoved(library),
  'documents.restore': (context, { ids }) => {
    const { library, history } = context;
    const sources = sourcesOfRemoved(library, ids).map((sourceId) => sourceWithId(library, sourceId));
    if (!sources.length) throw new GuileiError('gone');
    // Their removal can no longer be undone: that would overwrite the texts that are about to be read.
    history.forget('remove');
    return sources.map((source) => startRescan(context, source, { restore: new Set(ids) })).at(-1)!;
  },
  'documents.checkFiled': async (context) => void (await recheckFiled(context)),

  ...classListHandlers,
  'classes.create': ({ library, history }, { name }) =>
    history.record('create', () => {
      if (createClass(library, name)) followGivenLabels(library);
    }),
  'classes.rename': ({ library, history }, { classId, name }) =>
    history.record('rename', () => renameClass(library, classId, name), []),
  'classes.move': ({ library, history }, { from, to }) =>
    history.record(from.at(-1) === to.at(-1) ? 'move' : 'rename', () => moveBranch(library, from, to), []),
  'classes.merge': ({ library, history }, { classId, intoId }) =>
    history.record('merge', () => mergeClass(library, classId, intoId)),
  'classes.mergeBranch': (context, { branch, into }) =>
    editRules(context, [], () =>
      context.history.record(into === null ? 'delete' : 'merge', () =>
        mergeBranch(context.library, branch, into),
      ),
    ),
  'classes.delete': (context, { classId }) =>
    editRules(context, [], () =>
      context.history.record('delete', () => mergeClass(context.library, classId, null)),
    ),
};
