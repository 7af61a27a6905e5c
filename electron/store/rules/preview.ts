// What some rules would do to the library. It reads `rule_matches`, so call it inside `RuleMatches.with`.
import { basename } from 'node:path';
import { SHOWN_OF_RULE, type RulePreview } from '../../../shared/rules/rule-calls';
import { isPictureRule, ruleId, type ClassRule, type Rule } from '../../../shared/rules/rules';
import { readable } from '../../readers/names';
import type { Library } from '../database/library';
import { listBatches } from '../documents/batches';
import { FILE_PATH } from '../documents/documents';
import { IN_LIBRARY, IS_FILED, LABEL } from '../queries/scopes';
import type { Steps } from '../steps';
import { countUnseenPictures } from './offers';
import { GIVEN_RULES } from './rules';

const DOCUMENTS_A_STEP = 2000;

interface Matched {
  path: string;
  row: number;
  label: string | null;
  /** Null if the rules leave it alone: it has been filed or has gone, and no person has answered for it. */
  effect: 'agreeing' | 'contradicted' | 'open' | null;
  /** The ids of all the rules that it matches. */
  ruleIds: string[];
}

/** `classId` is null for a class that is yet to be made. `others` are the rules of all other classes. */
export function* previewing(
  library: Library,
  classId: number | null,
  rules: Rule[],
  others: ClassRule[],
): Steps<RulePreview> {
  const rivals = new Map(others.map((rule) => [ruleId(rule), rule.label]));
  const none = (): RulePreview['caught'] => ({ count: 0, first: [] });
  const preview = { caught: none(), shared: none(), contradicted: none(), agreeing: 0, unseen: 0 };
  if (rules.some(isPictureRule))
    for (const { id } of listBatches(library)) preview.unseen += countUnseenPictures(library, id);
  const ids = library.ids(
    `SELECT DISTINCT document_id AS id FROM rule_matches WHERE (field, value) IN ${GIVEN_RULES} ORDER BY 1 DESC`,
    JSON.stringify(rules),
  );
  for (let at = 0; at < ids.length; at += DOCUMENTS_A_STEP) {
    const matched = library.objects<Matched>(
      {
        path: FILE_PATH,
        row: 'd.row',
        label: LABEL,
        effect: `CASE WHEN EXISTS (SELECT 1 FROM labels WHERE document_id = d.id AND class_id = ?) THEN 'agreeing'
                      WHEN d.class_id IS NOT NULL OR d.decided THEN 'contradicted'
                      WHEN d.state = 'present' AND d.filed_as IS NULL AND NOT ${IS_FILED} THEN 'open' END`,
        ruleIds:
          "json((SELECT json_group_array(field || ' ' || value) FROM rule_matches WHERE document_id = d.id))",
      },
      `json_each(?) AS wanted CROSS JOIN documents AS d ON d.id = wanted.value WHERE ${IN_LIBRARY}`,
      ...[classId, JSON.stringify(ids.slice(at, at + DOCUMENTS_A_STEP))],
    );
    for (const { path, row, label, effect, ruleIds } of matched) {
      if (effect === 'agreeing') preview.agreeing++;
      if (effect === 'agreeing' || !effect) continue;
      const rival = effect === 'open' ? ruleIds.map((id) => rivals.get(id)).find(Boolean) : undefined;
      const list = preview[effect === 'contradicted' ? effect : rival ? 'shared' : 'caught'];
      if (list.count++ < SHOWN_OF_RULE)
        list.first.push({ name: readable(basename(path)), row: row || null, label: rival ?? label });
    }
    yield;
  }
  return preview;
}
