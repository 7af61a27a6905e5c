import { existsSync } from 'node:fs';
import { GuileiError } from '../../../shared/errors';
import { formatByName } from '../../../shared/formats';
import type { DocumentQuery } from '../../../shared/library';
import { onDisk, readable } from '../../readers/names';
import { createClass, mergeClass, renameClass } from '../../store/documents/classes';
import { describeDocuments } from '../../store/queries/document-lists';
import { shownDocument } from '../../store/documents/documents';
import { followGivenLabels } from '../../store/documents/given-labels';
import { confirmDocuments, labelDocuments, removeDocuments } from '../../store/documents/labels';
import { selectIds } from '../../store/queries/selections';
import { parseSearch } from '../../text/search';
import type { Context, Handlers } from '../library/context';

const MAX_HITS = 500;

function idsOf({ library, selection, upkeep }: Context, query: DocumentQuery): Promise<number[]> {
  if (query.search) upkeep.wake(true);
  return selection.get(`${library.version} ${JSON.stringify(query)}`, () =>
    Promise.resolve(selectIds(library, query)),
  );
}

export const documentHandlers: Handlers<'documents' | 'classes'> = {
  'documents.list': async (context, { query, offset, limit }) => {
    const ids = await idsOf(context, query);
    return {
      total: ids.length,
      rows: describeDocuments(context.library, query, ids.slice(offset, offset + limit)),
    };
  },

  'documents.ids': async (context, { query, from, to }) => (await idsOf(context, query)).slice(from, to),

  'documents.text': ({ library }, { documentId, search = '' }) => {
    const { path, filedTo, text, characters } = shownDocument(library, documentId);
    const hits = parseSearch(search)?.findHits(text, MAX_HITS) ?? [];
    return { path: readable(path), filedTo: filedTo && readable(filedTo), text, characters, hits };
  },

  'documents.show': ({ library, emit }, { documentId, inFolder }) => {
    const { path: original, filedTo } = shownDocument(library, documentId);
    const path = [filedTo, original].find((path) => path && existsSync(onDisk(path)));
    if (!path) throw new GuileiError('not-found', { path: readable(original) });
    // The system would run some files if asked to open them, so one of an unknown kind is shown in its folder.
    const format = formatByName(path);
    emit({ type: 'show', path, inFolder: inFolder || !format || Boolean(format.mayRun) });
  },

  'documents.label': ({ library, history }, { ids, name }) =>
    void history.record('label', () => labelDocuments(library, ids, name)),
  'documents.confirm': ({ library, history }, { ids }) =>
    void history.record('confirm', () => confirmDocuments(library, ids)),
  'documents.remove': ({ library, history, upkeep }, { ids }) => {
    history.record('remove', () => removeDocuments(library, ids));
    upkeep.wake();
  },

  'classes.create': ({ library, history }, { name }) =>
    history.record('create', () => {
      if (createClass(library, name)) followGivenLabels(library);
    }),
  'classes.rename': ({ library, history }, { classId, name }) =>
    history.record('rename', () => renameClass(library, classId, name)),
  'classes.merge': ({ library, history }, { classId, intoId }) =>
    history.record('merge', () => mergeClass(library, classId, intoId)),
  'classes.delete': ({ library, history }, { classId }) =>
    history.record('delete', () => mergeClass(library, classId, null)),
};
