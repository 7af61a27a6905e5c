import { basename } from 'node:path';
import { GuileiError } from '../../../shared/errors';
import { countDocuments, listDocuments } from '../../store/document-lists';
import { documentText } from '../../store/documents';
import { Library } from '../../store/library';
import { listModels } from '../../store/models';
import { setPrecision, setWordLists, storedWordLists } from '../../store/preferences';
import { listBatches, listClasses, listSortedSources, removeSource } from '../../store/sources';
import type { Context, Handlers } from '../context';
import { importSource } from '../importing';
import { isInside, realPath } from '../paths';
import { openSample } from '../sample';

function switchTo(context: Context, library: Library): void {
  try {
    context.jobs.requireIdle();
    [context.library, library] = [library, context.library];
  } finally {
    library.close();
  }
}

export const libraryHandlers: Handlers<'library' | 'documents'> = {
  'library.overview': ({ library, places }) => ({
    path: library.path,
    isSample: library.path !== places.libraryPath,
    classes: listClasses(library),
    documents: countDocuments(library, { in: 'library', show: 'all' }),
    unlabelled: countDocuments(library, { in: 'library', show: 'unlabelled' }),
    unreadable: countDocuments(library, { in: 'library', show: 'unreadable' }),
    sources: listSortedSources(library),
    batches: listBatches(library),
    models: listModels(library),
  }),

  'library.openSample': async (context, { language }) =>
    switchTo(context, await openSample(context.places.dataFolder, language, context.text, context.closing)),

  'library.leaveSample': (context) => switchTo(context, new Library(context.places.libraryPath)),

  'library.add': ({ library, jobs, text }, input) => {
    const path = realPath(input.path);
    return jobs.start('import', basename(path), async (progress) => {
      // Nested sources would give the same file two labels.
      const other = listSortedSources(library).find(
        (source) => isInside(path, source.path) || isInside(source.path, path),
      );
      if (other) throw new GuileiError('source-overlaps', { path, other: other.path });
      await importSource(library, text, { role: 'sorted', path, choice: input.choice }, progress);
    });
  },

  'library.preview': ({ text, closing }, { path, needsLabel, choice }) =>
    text.preview(realPath(path), { ...choice, needsLabel }, closing.signal),

  'library.remove': ({ library, jobs }, { sourceId }) => {
    jobs.requireIdle();
    removeSource(library, sourceId);
  },

  'library.setPrecision': ({ library }, { percent }) => setPrecision(library, percent),
  'library.wordLists': ({ library }) => storedWordLists(library),
  'library.setWordLists': ({ library }, lists) => setWordLists(library, lists),

  'documents.list': ({ library }, { query, offset, limit }) => ({
    total: countDocuments(library, query),
    rows: listDocuments(library, query, offset, limit),
  }),

  'documents.text': ({ library }, { documentId }) => documentText(library, documentId),
};
