import * as z from 'zod';
import { formatByName, FORMATS } from './formats';

/** One page of a PDF or picture, drawn anew as a JPEG, and how many pages there are. */
export const drawnPage = z.object({ base64: z.string(), pages: z.int() });
export type DrawnPage = z.infer<typeof drawnPage>;

/** Whether a file of this name is likely to have pages that can be drawn. */
export function hasPages(name: string): boolean {
  const format = formatByName(name);
  return format === FORMATS.pdf || format === FORMATS.picture;
}
