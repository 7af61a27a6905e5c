import * as z from 'zod';

/** How to read a folder or table. Whatever is left out is guessed, or refused if it is ambiguous. */
export const sourceChoice = z
  .strictObject({
    /** Which level of subfolders names the classes; 1 is the top. */
    classLevel: z.int().min(1),
    sheet: z.string(),
    /** As a spreadsheet numbers it; 0 for a table with no header. */
    headerRow: z.int().min(0),
    /** A header, or a position such as #2. */
    labelColumn: z.string(),
    textColumns: z.array(z.string()).min(1),
    ocr: z.boolean(),
    /** Of a folder, only the files with these names. */
    files: z.array(z.string()).min(1),
  })
  .partial();

export const sourcePreview = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('file') }),
  z.object({
    kind: z.literal('folder'),
    /** For each level of subfolders, the classes that it would make and the documents that they would hold. */
    levels: z.array(z.object({ classes: z.int(), names: z.array(z.string()), documents: z.int() })),
  }),
  z.object({
    kind: z.literal('table'),
    sheets: z.array(z.string()),
    sheet: z.string(),
    /** The first rows, and the guess at their columns, by position from 0. */
    rows: z.array(z.array(z.string())),
    headerRow: z.int(),
    label: z.int().nullable(),
    texts: z.array(z.int()),
  }),
]);

export type SourceChoice = z.infer<typeof sourceChoice>;
export type SourcePreview = z.infer<typeof sourcePreview>;
export type TablePreview = Extract<SourcePreview, { kind: 'table' }>;
