import * as z from 'zod';
import { FIELD_NAMES, fieldFacets, fields, totals } from './fields';
import { documentQuery, id } from './library';

const MAX_TYPED_LENGTH = 500;

export const FIELD_CALLS = {
  /** `fields` are as shown, and `found` as they would be without the corrections. */
  'fields.of': {
    input: z.object({ documentId: id }),
    output: z.object({ fields, found: fields, corrected: z.array(z.enum(FIELD_NAMES)) }),
  },
  /** An empty text empties a field, null takes its correction away, and a field that is absent stays as it is. */
  'fields.correct': {
    input: z.object({
      documentId: id,
      typed: z.partialRecord(z.enum(FIELD_NAMES), z.string().max(MAX_TYPED_LENGTH).nullable()),
    }),
    output: z.void(),
  },
  'fields.totals': { input: z.object({ query: documentQuery }), output: totals },
  'fields.facets': { input: z.object({ query: documentQuery }), output: fieldFacets },
};
