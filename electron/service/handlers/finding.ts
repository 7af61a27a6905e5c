// Lists and searches, and what a person keeps to find things by: notes and saved searches.
import type { DocumentQuery } from '../../../shared/library';
import { putNote } from '../../store/documents/notes';
import { deleteSearch, saveSearch } from '../../store/documents/saved-searches';
import { describeDocuments } from '../../store/queries/document-lists';
import type { Part } from '../../store/queries/loose-matches';
import { markRows } from '../../store/queries/marked-rows';
import { parseSearch } from '../../text/search';
import { exportList } from '../export/list';
import type { Listing } from '../finding/finder';
import type { Context, Handlers } from '../library/context';
import { inSteps } from '../jobs/pacing';
import { findingFamilies, markIn } from '../library/copies';
import { recheckFiled } from '../library/filed-files';

const idsIn = (parts: Part[]): number[] =>
  parts.length === 1 ? parts[0]!.ids : parts.flatMap(({ ids }) => ids);

function listingOf({ finder, upkeep }: Context, query: DocumentQuery, atOnce?: boolean): Promise<Listing> {
  if (query.search || query.like) upkeep.wake(true);
  return finder.list(query, atOnce);
}

export const findingHandlers = {
  'documents.list': async (context, { query, offset, limit, atOnce }) => {
    let { parts, isPending } = await listingOf(context, query, atOnce);
    const page = (): number[] => idsIn(parts).slice(offset, offset + limit);
    // Each file is checked before it is listed as filed. One that fails leaves the list, so the page is read again.
    const isFiledTab = query.in === 'batch' && query.status === 'filed';
    while (isFiledTab && (await recheckFiled(context, page())))
      ({ parts, isPending } = await listingOf(context, query, atOnce));
    const families = await inSteps(findingFamilies(context.library, page()));
    const rows = describeDocuments(context.library, query, page());
    for (const row of rows) row.copy = markIn(families.get(row.id), row.id);
    const search = parseSearch(query.search ?? '');
    const matchOf = (id: number): Part['match'] =>
      parts.findLast(({ ids }, i) => !i || ids.includes(id))!.match;
    return {
      total: idsIn(parts).length,
      rows: search ? markRows(context.library, rows, search, matchOf) : rows,
      parts:
        search || query.like ? parts.map(({ match, ids }) => ({ match, documents: ids.length })) : undefined,
      isPending: isPending || undefined,
    };
  },

  'documents.copies': async ({ library }, { documentId }) =>
    (await inSteps(findingFamilies(library, [documentId]))).get(documentId) ?? [],

  'documents.ids': async ({ finder }, { query, from, to, withLoose }) =>
    idsIn(await finder.parts(query, withLoose)).slice(from, to),

  'documents.position': async ({ finder }, { query, documentId }) =>
    idsIn(await finder.parts(query, true)).indexOf(documentId),

  'documents.export': async (context, input) => ({
    base64: (await exportList(context, input)).toString('base64'),
  }),

  'documents.note': ({ library, history, upkeep }, { documentId, text }) => {
    history.record('note', () => putNote(library, documentId, text), [documentId]);
    upkeep.wake();
  },

  'searches.save': ({ library, history }, { name, query }) =>
    history.record('search', () => saveSearch(library, name, query), []),
  'searches.delete': ({ library, history }, { name }) =>
    history.record('search', () => deleteSearch(library, name), []),
} satisfies Partial<Handlers>;
