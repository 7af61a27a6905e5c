import type { Shown } from '../../learn/decision/estimate';
import type { Library } from '../database/library';
import { labelReader } from '../documents/classes';
import { tally } from './kept';
import {
  FILED_AS,
  IN_BATCH,
  IS_FILED,
  IS_RULED,
  LABEL,
  NOT_REMOVED,
  OTHER_LABELS,
  SUGGESTED,
  WITH_PREDICTIONS,
} from './scopes';

/** Trust is summed in whole thousandths, so that correcting the kept sums after an edit leaves no remainder. */
const PARTS = 1000;

/** A batch's documents by the classes that they are shown with. */
export function tallyShown(library: Library, batchId: number): Shown[] {
  type Row = Record<'label' | 'others' | 'filedAs', string | null> &
    Record<Exclude<keyof Shown, 'labels'>, number>;
  const rows = tally<Row>(library, {
    slot: `shown in ${batchId}`,
    over: `source_id = ${batchId}`,
    by: ['label', 'others', 'filedAs', 'isSettled'],
    sql: `SELECT iif(isPersons, own, suggested) AS label, iif(isPersons, ownOthers, suggestedOthers) AS others,
            iif(isPersons, NULL, filedAs) AS filedAs, isPersons OR isRuled AS isSettled, count(*) AS documents,
            total(round(${PARTS} * trust)) AS trust, total(round(${PARTS} * confidence)) AS confidence
          FROM (SELECT d.decided OR d.class_id IS NOT NULL AS isPersons, ${IS_RULED} AS isRuled, ${LABEL} AS own,
                  iif(d.class_id IS NULL, NULL, ${OTHER_LABELS}) AS ownOthers, ${FILED_AS} AS filedAs,
                  ${SUGGESTED.label} AS suggested, ${SUGGESTED.otherLabels} AS suggestedOthers, p.trust, p.confidence
                FROM ${WITH_PREDICTIONS}
                WHERE s.id = ? AND ${NOT_REMOVED} AND ${IN_BATCH} AND (d.state = 'present' OR ${IS_FILED}))
          WHERE isPersons OR (suggested IS NOT NULL AND (isRuled OR trust IS NOT NULL)) GROUP BY 1, 2, 3, 4`,
    values: [batchId],
  });
  const namesNow = labelReader(library);
  return rows.map(({ label, others, filedAs, isSettled, documents, trust, confidence }) => {
    const [said, [filed]] = [namesNow(label, others), namesNow(filedAs, null)];
    const group = { labels: said, documents, isSettled: Boolean(isSettled) };
    if (isSettled) return { ...group, trust: documents, confidence: documents };
    // An earlier model filed these under another class, which is right at best where this one is wrong.
    if (filed !== undefined && filed !== said[0]) {
      const chances = documents - trust / PARTS;
      return { ...group, labels: [filed], trust: chances, confidence: chances };
    }
    return { ...group, trust: trust / PARTS, confidence: confidence / PARTS };
  });
}
