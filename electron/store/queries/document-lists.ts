import { basename, join } from 'node:path';
import { BRANCHES, sureBranchFinder } from '../results/batch-thresholds';
import { firstAndOthers, isSameSet, predictedLabels, shownLabels } from '../../../shared/classes/label-sets';
import type { DocumentQuery, DocumentRow } from '../../../shared/library';
import { readable } from '../../readers/names';
import { currentNames, labelReader } from '../documents/classes';
import { excerptOf } from '../documents/texts';
import type { Library } from '../database/library';
import { readFields, SHOWN_FIELDS } from '../fields/fields';
import { NOTE } from './notes';
import { filed, FILED_AS, FILED_BY_RULE, IS_DRAWN, LABELS, LIBRARY_STATUS, RULES } from './scopes';
import { select } from './selections';

export type ListedDocument = DocumentRow & {
  path: string;
  stamp: string | null;
  /** Of a file's bytes. */
  hash: string | null;
  /** Where a filing put those bytes, if they are there still. */
  filedTo: string | null;
  /** The class of that folder, perhaps by a former name. */
  filedUnder: string | null;
};

/** The rows of some of a query's documents, in the order of `ids`. */
export function describeDocuments(library: Library, query: DocumentQuery, ids: number[]): ListedDocument[] {
  const { from, values, prediction, otherPredicted = 'NULL', status } = select(library, query);
  const rows = library.all<
    ListedDocument & {
      root: string;
      decided: number;
      labels: string;
      others: string | null;
      branches: string | null;
      ruleList: string | null;
      filedByRule: number;
      cellList: string | null;
      shownFields: string | null;
    }
  >(
    `SELECT d.id, d.path, d.sheet, iif(row > 0, row, NULL) AS row, reason, stamp, d.hash, ${NOTE} AS note, d.cells AS cellList,
            ${FILED_AS} AS filedAs, ${filed('path')} AS filedTo, ${filed('label')} AS filedUnder,
            ${LIBRARY_STATUS.missing} AS missing, decided, ${status?.sql ?? 'NULL'} AS status,
            ${prediction[0]} AS predicted, ${prediction[1]} AS confidence, ${prediction[2]} AS familiar,
            (SELECT path FROM sources WHERE id = source_id) AS root,
            (SELECT excerpt FROM contents WHERE id = d.content_id) AS excerpt, ${SHOWN_FIELDS} AS shownFields,
            ${LABELS} AS labels, ${otherPredicted} AS others, ${status ? BRANCHES : 'NULL'} AS branches,
            ${status || query.in === 'library' ? RULES : 'NULL'} AS ruleList, ${FILED_BY_RULE} AS filedByRule,
            ${status ? IS_DRAWN : 'NULL'} AS isDrawn
     FROM (SELECT value AS wanted FROM json_each(?)) CROSS JOIN ${from} AND d.id = wanted`,
    ...(status?.values ?? []),
    JSON.stringify(ids),
    ...values,
  );
  const [currentName, namesNow] = [currentNames(library), labelReader(library)];
  const findBranch =
    query.in === 'batch' && rows.some(({ branches }) => branches) && sureBranchFinder(library, query.batchId);
  const byId = new Map(rows.map((row) => [row.id, row]));
  return ids.flatMap((id) => {
    if (!byId.has(id)) return [];
    const { root, decided, ruleList, filedByRule, labels, others, branches, cellList, shownFields, ...row } =
      byId.get(id)!;
    const { label = null, otherLabels } = firstAndOthers(JSON.parse(labels) as string[]);
    const rules = parsedRules(ruleList);
    const now = firstAndOthers(namesNow(row.predicted, others));
    const name = readable(basename(row.path || root));
    return {
      ...row,
      name,
      fields: readFields(shownFields),
      cells: (JSON.parse(cellList ?? 'null') as string[] | null)?.filter(Boolean).map(excerptOf),
      path: join(root, row.path),
      label,
      otherLabels,
      predicted: now.label ?? null,
      otherPredicted: now.otherLabels,
      branch:
        findBranch && branches && row.status === 'unsure' && !decided && !rules
          ? findBranch(branches)
          : undefined,
      filedAs: row.filedAs && currentName(row.filedAs),
      familiar: Boolean(row.familiar),
      isDrawn: Boolean(row.isDrawn) || undefined,
      missing: Boolean(row.missing) && row.status !== 'filed',
      rules,
      decidedBy: deciderOf({ ...row, decided, label, rules, filedByRule }),
    };
  });
}

/** From the column `RULES`. */
export const parsedRules = (list: string | null): DocumentRow['rules'] =>
  list === null ? undefined : (JSON.parse(list) as DocumentRow['rules']);

/** `decided` is the column: a person chose its classes in the app. Any other label came from its folder or cell. */
export function deciderOf(
  row: Pick<DocumentRow, 'label' | 'filedAs' | 'predicted' | 'rules'> & {
    decided: number;
    filedByRule: number;
  },
): DocumentRow['decidedBy'] {
  if (row.decided) return 'person';
  if (row.label !== null) return 'source';
  if (row.filedAs !== null) return row.filedByRule ? 'rule' : 'model';
  if (row.predicted === null) return null;
  return row.rules ? 'rule' : 'model';
}

/** The classes that a document is shown with. The model's confidence says nothing of any classes but its own. */
export function verdictOf(
  row: Pick<DocumentRow, 'label' | 'otherLabels' | 'filedAs' | 'predicted' | 'otherPredicted' | 'confidence'>,
): Pick<DocumentRow, 'label' | 'confidence'> & { otherLabels?: string[] } {
  const labels = shownLabels(row);
  const { label = null, otherLabels } = firstAndOthers(labels);
  return { label, otherLabels, confidence: isSameSet(labels, predictedLabels(row)) ? row.confidence : null };
}
