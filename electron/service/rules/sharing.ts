// A rule's words are stored as they were typed, and may be a client's name or an account's number. A model for sharing
// keeps only what three documents or more hold, so a word that points to one or two of its documents is left out.
import { nameKey } from '../../../shared/names';
import { ruleId, type ClassRule } from '../../../shared/rules/rules';
import { fingerprintOf } from '../../learn/features/corpus';
import type { Model } from '../../learn/model';
import { MIN_DOCUMENTS_TO_SHARE } from '../../learn/sharing/common-terms';
import { groupBy } from '../../../shared/group-by';
import type { Library } from '../../store/database/library';
import type { DocumentSet } from '../documents/document-set';
import type { Progress } from '../jobs/progress';
import type { Shared } from '../training/sharing';

/** By `ruleId`: how many different documents match. */
export type Holders = Map<string, number>;

export function holdersInLibrary(library: Library): Holders {
  const rows = library.all<{ id: string; size: number }>(
    `SELECT field || ' ' || value AS id, count(DISTINCT coalesce(content_id, d.hash, -d.id)) AS size
     FROM rule_matches JOIN documents AS d ON d.id = document_id GROUP BY field, value`,
  );
  return new Map(rows.map(({ id, size }) => [id, size]));
}

export async function holdersInSet(
  set: DocumentSet,
  { recipe, rules = [] }: Model,
  progress: Progress,
): Promise<Holders> {
  const found: [id: string, document: number | string][] = [];
  if (rules.some(({ field }) => field !== 'kind'))
    for await (const [chunk, { counts, reasons, matches }] of set.count(
      { rules: [recipe.terms], classRules: rules },
      progress,
    ))
      chunk.forEach(({ path }, d) => {
        for (const rule of matches![d]!)
          found.push([ruleId(rule), reasons[d] ? path : fingerprintOf(counts[0]!, d)]);
      });
  return new Map(
    [...groupBy(found, ([id]) => id)].map(([id, all]) => [id, new Set(all.map(([, one]) => one)).size]),
  );
}

/** Gives a model for sharing those of the rules that it may have. */
export function withSharedRules({ model, sharing }: Shared, rules: ClassRule[], holders: Holders): Shared {
  if (!rules.length) return { model: { ...model, rules: undefined }, sharing };
  // The model shows its classes' names and descriptions in any case.
  const told = nameKey([...model.classes, ...(model.descriptions ?? [])].join('\n'));
  const withheld = rules.filter((rule) => {
    const size = holders.get(ruleId(rule)) ?? 0;
    return (
      rule.field !== 'kind' &&
      size > 0 &&
      size < MIN_DOCUMENTS_TO_SHARE &&
      !told.includes(nameKey(rule.value))
    );
  });
  const kept = rules.filter((rule) => !withheld.includes(rule));
  return { model: { ...model, rules: kept }, sharing: { ...sharing, rules: { kept, withheld } } };
}
