// The calls that read, change and export the class list.
import * as z from 'zod';
import { SPREADSHEET_FORMATS } from '../documents';
import { className, id } from '../library';
import { ruleList } from '../rules/rule-calls';
import { MAX_DESCRIPTION_LENGTH } from './class-list';

const description = z.string().max(MAX_DESCRIPTION_LENGTH);
const listed = z.array(z.object({ name: z.string(), description: z.string(), rules: ruleList.optional() }));
const path = z
  .string()
  .min(1)
  .refine((text) => !text.includes('\0'));

export const CLASS_LIST_CALLS = {
  /** What was typed or pasted. Like `read`, it changes nothing. */
  'classList.parse': { input: z.object({ text: z.string().max(1_000_000) }), output: listed },
  /** The sheets that could hold a class list, the likeliest first. None for a file that has no sheets. */
  'classList.sheets': { input: z.object({ path }), output: z.array(z.string()) },
  'classList.read': { input: z.object({ path, sheet: z.string().optional() }), output: listed },
  /** A model's classes by their present names, or none if it has no descriptions. */
  'classList.ofModel': { input: z.object({ modelId: id }), output: listed },
  /**
   * Renames and describes the classes with an id, makes those with none, and deletes the `removed`. Others stay, and so
   * do the rules of a class that is given without `rules`.
   */
  'classList.save': {
    input: z.object({
      classes: z.array(
        z.object({ id: id.optional(), name: className, description, rules: ruleList.optional() }),
      ),
      removed: z.array(id).optional(),
    }),
    output: z.void(),
  },
  'classList.export': {
    input: z.object({
      classes: listed,
      format: z.enum(SPREADSHEET_FORMATS),
      language: z.enum(['zh', 'en']),
    }),
    output: z.object({ base64: z.string() }),
  },
} as const;
