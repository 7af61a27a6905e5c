// Any list of documents as a spreadsheet, with what its rows show.
import { dirname } from 'node:path';
import type { Input } from '../../../shared/calls';
import { shownClass } from '../../../shared/classes/class-paths';
import { joinLabels, labelsOf } from '../../../shared/classes/label-sets';
import type { Match } from '../../../shared/finding';
import { readable } from '../../readers/names';
import { shownDocument } from '../../store/documents/documents';
import { summing, type Summed } from '../../store/fields/field-lists';
import { describeDocuments, verdictOf, type ListedDocument } from '../../store/queries/document-lists';
import { chunksOf, createPacer, inSteps } from '../jobs/pacing';
import type { Context } from '../library/context';
import { dealCells } from './field-cells';
import { LIST_MESSAGES } from './list-messages';
import { rounded, type Cell } from './spreadsheet';

const DOCUMENTS_A_STEP = 200;

/** A table's row has its whole text, and its other cells by their headers. */
type Listed = ListedDocument & { match: Match; others: Map<string, string> };
type Column = [header: string, cellOf: (document: Listed) => Cell];

function columnsOf(
  documents: Listed[],
  { uncounted }: Summed,
  words: (typeof LIST_MESSAGES)['en'],
): Column[] {
  const hasLoose = documents.some(({ match }) => match !== 'exact');
  const headers = new Set(documents.flatMap(({ others }) => [...others.keys()]));
  const optional: Column[] = [
    [words.date, ({ fields }) => fields.date],
    [words.title, ({ fields }) => fields.title],
    [words.number, ({ fields }) => fields.number],
    // What the list's sum leaves out has a column of its own, so that this one adds up to that sum.
    [words.amount, ({ id, fields }) => (uncounted.has(id) ? null : dealCells(fields)[0])],
    [words.currency, ({ fields }) => dealCells(fields)[1]],
    [words.uncounted, ({ id, fields }) => (uncounted.has(id) ? dealCells(fields)[0] : null)],
    [words.reason, ({ id }) => (uncounted.has(id) ? words.reasons[uncounted.get(id)!] : null)],
    [words.parties, ({ fields }) => dealCells(fields)[2]],
    [words.sheet, ({ sheet }) => sheet],
    [words.row, ({ row }) => row],
    [words.class, (document) => joinLabels(labelsOf(verdictOf(document)).map(shownClass))],
    [words.decidedBy, ({ decidedBy }) => decidedBy && words.deciders[decidedBy]],
    [words.confidence, (document) => rounded(verdictOf(document).confidence)],
    [words.note, ({ note }) => note],
    [words.match, ({ match }) => (hasLoose ? words.matches[match] : null)],
    [words.text, ({ excerpt }) => excerpt],
    ...[...headers].map((header): Column => [header, ({ others }) => others.get(header)]),
  ];
  return [
    [words.name, ({ name }) => name],
    [words.folder, ({ filedTo, path }) => readable(dirname(filedTo ?? path))],
    ...optional.filter(([, cellOf]) => documents.some((document) => (cellOf(document) ?? '') !== '')),
  ];
}

export async function exportList(
  { library, finder, workers, closing }: Context,
  { query, format, language, withLoose }: Input<'documents.export'>,
): Promise<Buffer> {
  const [documents, pace] = [[] as Listed[], createPacer()];
  for (const { match, ids } of await finder.parts(query, withLoose)) {
    for (const some of chunksOf(ids, DOCUMENTS_A_STEP)) {
      await pace();
      for (const document of describeDocuments(library, query, some)) {
        const { text = document.excerpt, cells = [] } = document.row
          ? shownDocument(library, document.id)
          : {};
        const others = new Map(cells.map(({ header, text }) => [header, text]));
        documents.push({ ...document, match, excerpt: text, others });
      }
    }
  }
  const listed = documents.map(({ id }) => id);
  const summed = await inSteps(summing(library, listed), closing.signal);
  const columns = columnsOf(documents, summed, LIST_MESSAGES[language]);
  const rows: Cell[][] = [columns.map(([header]) => header)];
  for (const some of chunksOf(documents, DOCUMENTS_A_STEP)) {
    await pace();
    rows.push(...some.map((document) => columns.map(([, cellOf]) => cellOf(document))));
  }
  return workers.toSpreadsheet([rows, format], closing.signal);
}
