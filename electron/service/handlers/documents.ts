import { existsSync } from 'node:fs';
import { GuileiError } from '../../../shared/errors';
import { formatByName } from '../../../shared/formats';
import type { Edit } from '../../../shared/library';
import { onDisk, readable } from '../../readers/names';
import { createClass, mergeBranch, mergeClass, moveBranch, renameClass } from '../../store/documents/classes';
import { shownDocument, storedText } from '../../store/documents/documents';
import { followGivenLabels } from '../../store/documents/given-labels';
import { confirmDocuments, labelDocuments, removeDocuments, toggleLabel } from '../../store/documents/labels';
import { listRemoved, sourcesOfRemoved } from '../../store/documents/removed';
import { sourceWithId } from '../../store/documents/sources';
import { listFacets } from '../../store/queries/facets';
import { loosePatterns } from '../../store/queries/marked-rows';
import { parseSearch } from '../../text/search';
import { passagesAfter, type HitFinder } from '../../text/searching/passages';
import { hitsOf, Searched } from '../../text/searching/patterns';
import type { Context, Handlers } from '../library/context';
import { recheckFiled } from '../library/filed-files';
import { editRules } from '../rules/editing';
import { noteAnswers } from '../../store/results/draws';
import { showPrepared } from '../training/background';
import { startRescan } from '../library/source-jobs';
import { classListHandlers } from './class-list';
import { findingHandlers } from './finding';

const MAX_HITS = 500;

function recordLabels<T>({ library, history }: Context, edit: Edit, ids: number[], work: () => T): T {
  const labelling = (): T => {
    noteAnswers(library, ids);
    return work();
  };
  return history.record(edit, labelling, ids);
}

/** A label moves the review on to another document, which is the moment for a model learned meanwhile to be shown. */
function decide(context: Context, edit: Edit, ids: number[], work: () => number): number {
  const reached = recordLabels(context, edit, ids, work);
  showPrepared(context);
  return reached;
}

export const documentHandlers: Handlers<'documents' | 'classes' | 'classList' | 'searches'> = {
  ...findingHandlers,

  'documents.facets': ({ library }, { batchId }) => listFacets(library, batchId),

  'documents.text': async (context, { documentId, search = '', isLoose }) => {
    const { library } = context;
    await recheckFiled(context, [documentId]);
    const { path, filedTo, wasFiledTo, text, characters, cells, note } = shownDocument(library, documentId);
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
    const { path: original, filedTo, wasFiledTo } = shownDocument(library, documentId);
    const path = [filedTo, original, wasFiledTo].find((path) => path && existsSync(onDisk(path)));
    if (!path) throw new GuileiError('not-found', { path: readable(original) });
    // The system would run some files if asked to open them, so one of an unknown kind is shown in its folder.
    const format = formatByName(path);
    emit({ type: 'show', path, inFolder: inFolder || !format || Boolean(format.mayRun) });
  },

  'documents.label': (context, { ids, name, otherNames = [] }) =>
    decide(context, 'label', ids, () =>
      labelDocuments(context.library, ids, name === null ? null : [name, ...otherNames]),
    ),
  'documents.toggle': (context, { ids, name, otherNames = [] }) =>
    recordLabels(context, 'label', ids, () => toggleLabel(context.library, ids, [name, ...otherNames])),
  'documents.confirm': (context, { ids }) =>
    decide(context, 'confirm', ids, () => confirmDocuments(context.library, ids)),
  'documents.remove': ({ library, history, upkeep }, { ids }) => {
    const removed = history.record('remove', () => removeDocuments(library, ids), ids);
    upkeep.wake();
    return removed;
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
