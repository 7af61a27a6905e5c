// A document's fields: what it says of itself, or what a person has put in their place.
import { z } from 'zod';

export const FIELD_NAMES = ['date', 'title', 'number', 'amount', 'parties'] as const;

const amount = z.object({
  /** In hundredths, so that sums are exact. */
  cents: z.int(),
  /** Its ISO 4217 code, if the document names one. */
  currency: z.string().optional(),
});

/** A field that is unknown, or in doubt, is absent. */
export const fields = z
  .object({
    /** As far as it is known: 2024-03-05, 2024-03 or 2024. */
    date: z.string(),
    title: z.string(),
    number: z.string(),
    amount,
    /** The one that the document comes from is first: the seller, the sender, the issuer or 甲方. */
    parties: z.array(z.string()),
  })
  .partial();

export type FieldName = (typeof FIELD_NAMES)[number];
export type Amount = z.infer<typeof amount>;
export type Fields = z.infer<typeof fields>;

/** As 12800.00, for a file's name. */
export const plainAmount = ({ cents }: Amount): string => (cents / 100).toFixed(2);
