import { GuileiError } from '../../../shared/errors';
import { FIELD_NAMES, type Correction, type FieldName, type Fields } from '../../../shared/fields';
import { sourceIdOf } from '../../store/documents/documents';
import { countingFacets, summing } from '../../store/fields/field-lists';
import { putCorrection, sameFile } from '../../store/fields/corrections';
import { hasPendingFields, storedFields } from '../../store/fields/fields';
import { listedIds } from '../../store/queries/listed-ids';
import { parseAmount } from '../../text/fields/amount-mentions';
import { isoDate, parseDate } from '../../text/fields/dates';
import { partyName } from '../../text/fields/parties';
import { inSteps } from '../jobs/pacing';
import type { Handlers } from '../library/context';

/** Reads a field as a person types it. An amount with no sign stays in the currency that it had. */
function readTyped(name: FieldName, text: string, before: Fields): Correction[FieldName] {
  if (!text) return null;
  if (name === 'date') {
    const date = parseDate(text);
    if (!date) throw new GuileiError('bad-date', { text });
    return isoDate(date);
  }
  if (name === 'amount') {
    const amount = parseAmount(text);
    if (!amount) throw new GuileiError('bad-amount', { text });
    return { cents: amount.cents, currency: amount.currency ?? before.amount?.currency };
  }
  if (name !== 'parties') return text;
  const names = [...new Set(text.split(/[;；、]/).map(partyName))].filter(Boolean);
  return names.length ? names : null;
}

export const fieldHandlers: Handlers<'fields'> = {
  'fields.of': ({ library }, { documentId }) => storedFields(library, documentId),

  'fields.correct': ({ library, history, upkeep }, { documentId, typed }) => {
    // This refuses a document that has gone.
    sourceIdOf(library, documentId);
    const { fields, corrected } = storedFields(library, documentId);
    const entries = FIELD_NAMES.map((name) => {
      const text = typed[name];
      if (typeof text === 'string') return [name, readTyped(name, text.replace(/\s+/g, ' ').trim(), fields)];
      return [name, text === undefined && corrected.includes(name) ? (fields[name] ?? null) : undefined];
    });
    const ids = sameFile(library, documentId);
    history.record(
      'correct',
      () => putCorrection(library, ids, Object.fromEntries(entries) as Correction),
      ids,
    );
    upkeep.wake();
  },

  'fields.totals': async ({ library, fields, closing }, { query }) => {
    const isPartial = hasPendingFields(library);
    if (isPartial) fields.wake();
    const { sums, uncounted } = await inSteps(summing(library, listedIds(library, query)), closing.signal);
    const copies = [...uncounted.values()].filter((reason) => reason === 'copy').length;
    return { sums, copies, missing: uncounted.size - copies, isPartial };
  },

  'fields.facets': async ({ library, closing }, { query }) => {
    const without = (filter: object): ReturnType<typeof countingFacets> =>
      countingFacets(library, listedIds(library, { ...query, ...filter }));
    // Each menu offers what the other filters leave.
    const { dates } = await inSteps(without({ date: undefined }), closing.signal);
    const { parties } = await inSteps(without({ party: undefined }), closing.signal);
    return { dates, parties };
  },
};
