// SQL that several queries share, written for `documents AS d`. A + before a column keeps SQLite from using an index
// on it,
// and INDEXED BY names the index to use; test/unit/store/query-plans.test.ts checks that each has its effect.
import type { LibraryStatus } from '../../../shared/library';

/** A list of ids, passed as one JSON value. */
export const IDS = '(SELECT value FROM json_each(?))';

export const sourcesOf = (role: string): string => `(SELECT id FROM sources WHERE role = '${role}')`;

/** A removed document keeps a row, so that a rescan leaves its file out. */
export const NOT_REMOVED = "d.state <> 'removed'";

/** This very document was filed, not just a copy of it, and the filed file is intact. */
export const FILED_ITSELF = '(d.filed_under IS NOT NULL)';

/** It was filed, whatever has become of the filed file. */
export const WAS_FILED =
  'EXISTS (SELECT 1 FROM filed_files AS f WHERE f.hash = d.hash AND f.document_id = d.id)';

/** Its file has left its place, and another document stands for it: see documents/successors.ts. */
export const HAS_SUCCESSOR = "(d.state = 'missing' AND d.successor_id IS NOT NULL)";

/** Every document that was read, once. */
export const IN_LIBRARY = `${NOT_REMOVED} AND d.successor_id IS NULL AND +d.source_id NOT IN ${sourcesOf('test')}`;

export const TRAINED_ON = `d.class_id IS NOT NULL AND d.content_id IS NOT NULL AND ${IN_LIBRARY}`;

/** The name of the document's first class. */
export const LABEL = '(SELECT name FROM classes WHERE id = d.class_id)';

/** The names of its further classes, in order, as a JSON list. */
export const OTHER_LABELS = `(
  SELECT json_group_array(name ORDER BY position) FROM labels AS l JOIN classes ON classes.id = l.class_id
  WHERE l.document_id = d.id AND l.class_id <> d.class_id)`;

/** The ids of its classes as a JSON list, which is the same for the same classes in any order. */
export const CLASS_SET =
  '(SELECT json_group_array(class_id ORDER BY class_id) FROM labels WHERE document_id = d.id)';

/** The names of its classes as a JSON list, the first first. A test document has only those of its folder or cell. */
export const LABELS = `iif(d.source_id IN ${sourcesOf('test')}, coalesce(d.given, '[]'), (
  SELECT json_group_array(name ORDER BY position) FROM labels AS l JOIN classes ON classes.id = l.class_id
  WHERE l.document_id = d.id))`;

/**
 * The present path or class of a filed file with the document's bytes, or null. Its own filing beats a copy's, then
 * the latest wins.
 */
export const filed = (column: 'path' | 'label'): string => `iif(d.hash IS NULL, NULL, (
  SELECT ${column} FROM (
    SELECT coalesce(f.found_${column}, f.${column}) AS ${column}, f.document_id IS d.id AS own, f.rowid AS latest
    FROM filed_files AS f WHERE f.hash = d.hash AND f.intact = 1)
  ORDER BY own DESC, latest DESC LIMIT 1))`;

export const IS_FILED =
  '(d.hash IS NOT NULL AND EXISTS (SELECT 1 FROM filed_files AS f WHERE f.hash = d.hash AND f.intact = 1))';

/** The class of the folder that a model filed it into. That need not have the folder's name. */
const FOLDER_CLASS = `iif(d.filed_as IS NULL, NULL, coalesce((
  SELECT k.name FROM source_classes AS named CROSS JOIN classes AS k ON k.id = named.class_id
  WHERE named.source_id = d.source_id AND named.key = class_key(d.filed_as)), d.filed_as))`;

/** The class that it was filed under, whether it is the filed file itself, the batch's document or a copy of that. */
export const FILED_AS = `coalesce(${FOLDER_CLASS}, iif(d.given IS NULL, ${filed('label')}, NULL))`;

/** It has no label, and lies in a class's folder because it was filed there. The index filed_unlabelled holds these. */
export const IS_FILED_UNLABELLED = 'd.class_id IS NULL AND coalesce(d.filed_as, d.filed_under) IS NOT NULL';

/** The class that such a document counts in, perhaps by a former name. */
export const FILED_CLASS = `coalesce(${FOLDER_CLASS}, d.filed_under)`;

/** The class shown for a document with no label: its filing's, else the predicted one unless a person has said "none". */
export const shownWithoutLabel = (predicted: string): string =>
  `coalesce(${FILED_AS}, iif(d.decided, NULL, ${predicted}))`;

export const LIBRARY_STATUS: Record<LibraryStatus, string> = {
  confirmed: 'd.decided AND d.class_id IS NOT NULL',
  filed: IS_FILED_UNLABELLED,
  unlabelled: 'd.class_id IS NULL AND coalesce(d.filed_as, d.filed_under) IS NULL AND d.reason IS NULL',
  unreadable: 'd.reason IS NOT NULL',
  missing: `d.state = 'missing' AND NOT ${FILED_ITSELF}`,
};

/** Joins the documents of sources `s` to the predictions `p` of each source's model, where they have one. */
export const WITH_PREDICTIONS = `
  sources AS s CROSS JOIN documents AS d ON d.source_id = s.id
  LEFT JOIN predictions AS p ON p.document_id = d.id AND p.model_id = s.model_id`;

/**
 * A batch's document that a filing moved away, and whose filed file has since been changed or cannot be reached. It has
 * no status in the batch, unless it alone holds a label, and is kept because the file may come back.
 */
export const OUT_OF_SIGHT = `(d.state = 'missing' AND (d.class_id IS NULL OR ${HAS_SUCCESSOR})
  AND d.source_id IN ${sourcesOf('batch')} AND NOT ${IS_FILED})`;

/** Batch documents whose filed file has changed or gone, and that no sorted source holds. The batch lists them apart. */
export const UNTRACED = `d.id IN (SELECT document_id FROM filed_files WHERE NOT intact)
  AND ${OUT_OF_SIGHT} AND NOT ${HAS_SUCCESSOR}`;

/**
 * Whether a document of source `s` is among those to be classified. In a sorted source these are the ones that came with
 * no class. They stay when a person gives them one, or when a filing moves them into a class folder.
 */
export const IN_BATCH = `(s.role = 'batch' OR (d.filed_as IS NULL AND (d.class_id IS NULL OR d.given IS NULL))
  OR ${FILED_ITSELF})`;

const MATCHED_RULES = `rule_matches AS hit CROSS JOIN rules AS r ON r.field = hit.field AND r.value = hit.value
  CROSS JOIN classes AS ruled ON ruled.id = r.class_id WHERE hit.document_id = d.id`;

/** A rule matches it, so the model has no say. The first test is made only once, and spares a library with no rules. */
export const IS_RULED = `(EXISTS (SELECT 1 FROM rules) AND EXISTS (SELECT 1 FROM ${MATCHED_RULES}))`;

/** The class that rules give it. Null if they give none, or several. */
const RULED_LABEL = `(SELECT iif(min(ruled.id) = max(ruled.id), ruled.name, NULL) FROM ${MATCHED_RULES})`;

/** The rules that match it, as a JSON list, or null. */
export const RULES = `iif(${IS_RULED}, (
  SELECT '' || json_group_array(json_object('label', ruled.name, 'field', r.field, 'value', r.value) ORDER BY ruled.key, r.id)
  FROM ${MATCHED_RULES}), NULL)`;

/** What is suggested for a document with the prediction `p`: by rules if any match, and else by the model. */
export const SUGGESTED = {
  label: `iif(${IS_RULED}, ${RULED_LABEL}, p.label)`,
  otherLabels: `iif(${IS_RULED}, NULL, p.other_labels)`,
  confidence: `iif(${IS_RULED}, NULL, p.confidence)`,
  familiar: `(${IS_RULED} OR coalesce(p.familiar, 1))`,
};

/** Whether a rule decided the filing that `filed` finds. */
export const FILED_BY_RULE = `iif(d.hash IS NULL, 0, (
  SELECT decided_by = 'rule' FROM (
    SELECT decided_by, f.document_id IS d.id AS own, f.rowid AS latest FROM filed_files AS f WHERE f.hash = d.hash AND f.intact = 1)
  ORDER BY own DESC, latest DESC LIMIT 1))`;

/** Readable, and neither settled by a person or a rule nor filed. */
export const IS_OPEN = `d.state = 'present' AND d.reason IS NULL AND d.class_id IS NULL AND NOT d.decided AND NOT ${IS_FILED}
  AND NOT ${IS_RULED}`;

/** It was drawn at random for review, and waits for an answer. */
export const IS_DRAWN = `(d.id IN (SELECT document_id FROM draws) AND ${IS_OPEN})`;

/**
 * Null until it is classified. Its parameters are `thresholdValues`: what is sure is decided there, and only compared
 * here. A document is never sure if a person has said that it fits no class, or if the model is stale in one of its classes.
 */
export const BATCH_STATUS = `CASE
  WHEN d.state = 'removed' OR NOT ${IN_BATCH} THEN NULL
  WHEN ${IS_FILED} THEN 'filed'
  WHEN d.class_id IS NOT NULL AND NOT ${HAS_SUCCESSOR} THEN 'confirmed'
  WHEN d.state = 'missing' THEN NULL
  WHEN ${IS_RULED} THEN iif(d.decided OR ${RULED_LABEL} IS NULL, 'unsure', 'sure')
  WHEN d.reason IS NOT NULL THEN 'unreadable'
  WHEN p.trust >= iif(d.id <= ?, iif(p.is_on_form, ?, ?), iif(p.is_on_form, ?, ?)) AND NOT d.decided AND p.label NOT IN ${IDS}
    AND (p.other_labels IS NULL OR NOT EXISTS (SELECT 1 FROM json_each(p.other_labels) WHERE value IN ${IDS})) THEN 'sure'
  WHEN p.label IS NOT NULL THEN 'unsure' END`;

/** Documents of that test source or, with none, of no test source. */
export const testedIn = (testId: number | undefined): string =>
  testId ? `d.source_id = ${testId}` : `d.source_id NOT IN ${sourcesOf('test')}`;

/** Suspects `p` with the class `k` suggested for each, but for those that a person has settled since. */
export const SUSPECTS = `suspects AS p JOIN documents AS d ON d.id = document_id JOIN classes AS k ON k.id = suggested_id
  WHERE d.class_id = doubted_id AND NOT d.decided AND (doubted_ids IS NULL OR doubted_ids = ${CLASS_SET})`;
