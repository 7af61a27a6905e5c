// A document's fields: what it says of itself, or what a person has put in their place.
import * as z from 'zod';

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

/** A field that is null has been emptied by a person. */
export type Correction = { [Name in FieldName]?: Fields[Name] | null };

/** The part of a list's query that goes by fields. */
export const fieldFilter = z
  .object({
    /** A year or a month: 2024 or 2024-03. */
    date: z.string().regex(/^\d{4}(-\d\d)?$/),
    /** The bounds of the amount, in hundredths. Both are included. */
    least: z.int(),
    most: z.int(),
    /** Part of the name of any of its parties. */
    party: z.string().min(1).max(200),
  })
  .partial();

const counts = z.array(z.object({ value: z.string(), documents: z.int() }));
export const fieldFacets = z.object({ dates: counts, parties: counts });

export const totals = z.object({
  sums: z.array(amount.extend({ documents: z.int() })),
  /** Documents that are left out, because a copy of each is counted. */
  copies: z.int(),
  /** Documents that are left out, because their files have gone. */
  missing: z.int(),
  /** Some documents' fields are still to be found. */
  isPartial: z.boolean(),
});

export type FieldFilter = z.infer<typeof fieldFilter>;
export type FieldFacets = z.infer<typeof fieldFacets>;
export type Totals = z.infer<typeof totals>;

export const isFieldName = (name: string | undefined): name is FieldName =>
  FIELD_NAMES.some((field) => field === name);

export const NO_FIELD_FILTER: FieldFilter = {
  date: undefined,
  least: undefined,
  most: undefined,
  party: undefined,
};

export const isFiltered = ({ date, least, most, party }: FieldFilter): boolean =>
  (date ?? least ?? most ?? party) !== undefined;
