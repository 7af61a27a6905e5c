// Files with no text can only be sorted by what they are. These are their groups, and the rules that labels suggest.
import { groupBy } from '../../../shared/group-by';
import type { KindGroup } from '../../../shared/rules/rule-calls';
import type { Library } from '../database/library';
import { FILE_PATH } from '../documents/documents';
import { sumOf, tally } from '../queries/kept';
import { IN_BATCH, IN_LIBRARY, IS_FILED, IS_RULED, LABEL } from '../queries/scopes';

/** A rule is offered once a person has put so many files of a kind into one class, and this share of all that they have put anywhere. */
const OFFER = { files: 3, share: 0.9 };

const HAS_NO_TEXT = 'd.reason IS NOT NULL AND d.row = 0';
/** The value of the rule that would catch it by kind or by ending, or null. */
const KIND = `kind_for_rule(${FILE_PATH}, d.reason)`;

const RULED_KINDS = "SELECT value FROM rules WHERE field = 'kind'";

const WAITING = `sources AS s CROSS JOIN documents AS d ON d.source_id = s.id
  WHERE s.id = ? AND d.class_id IS NULL AND d.state = 'present' AND ${HAS_NO_TEXT} AND NOT d.decided AND ${IN_BATCH}
    AND NOT ${IS_FILED} AND NOT ${IS_RULED}`;

export function kindGroups(library: Library, batchId: number): KindGroup[] {
  return tally<KindGroup>(library, {
    slot: `kinds in ${batchId}`,
    by: ['kind'],
    sql: `SELECT ${KIND} AS kind, count(*) AS size FROM ${WAITING} GROUP BY 1
          HAVING kind IS NOT NULL AND kind NOT IN (${RULED_KINDS})`,
    values: [batchId],
  })
    .filter(({ kind, size }) => !kind.startsWith('.') || size >= OFFER.files)
    .sort((a, b) => b.size - a.size || (a.kind < b.kind ? -1 : 1));
}

export const kindMembers = (library: Library, batchId: number, kind: string): number[] =>
  library.ids(`SELECT d.id FROM ${WAITING} AND ${KIND} = ?`, batchId, kind);

/** The pictures that wait for a class, and that OCR has yet to tell from scans. */
export const countUnseenPictures = (library: Library, batchId: number): number =>
  library.number(
    `SELECT count(*) FROM ${WAITING} AND d.reason = 'needs-ocr' AND ${KIND} = 'picture'`,
    batchId,
  );

type Offer = KindGroup & { label: string };

export function offeredRules(library: Library): Offer[] {
  const labelled = tally<Offer>(library, {
    slot: 'labelled kinds',
    by: ['kind', 'label'],
    sql: `SELECT ${KIND} AS kind, ${LABEL} AS label, count(*) AS size FROM documents AS d
          WHERE source_id IN (SELECT id FROM sources) AND d.class_id IS NOT NULL AND ${HAS_NO_TEXT} AND ${IN_LIBRARY}
            AND NOT ${IS_RULED}
          GROUP BY 1, 2 HAVING kind IS NOT NULL
            AND kind NOT IN (SELECT value FROM declined_kinds UNION ${RULED_KINDS})`,
  });
  return [...groupBy(labelled, ({ kind }) => kind).values()]
    .flatMap((all) =>
      all.filter(({ size }) => size >= Math.max(OFFER.files, OFFER.share * sumOf(all, 'size'))),
    )
    .sort((a, b) => b.size - a.size);
}

export function declineRule(library: Library, kind: string): void {
  library.run('INSERT OR IGNORE INTO declined_kinds VALUES (?)', kind);
}
