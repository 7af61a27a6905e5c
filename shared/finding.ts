// How a document comes to be in a search's list.
import * as z from 'zod';

/** In the order of the list. All but the first are loose: no action on "all" takes them. */
export const MATCHES = ['exact', 'most', 'meaning', 'some', 'like'] as const;
export const MAX_NOTE_LENGTH = 2000;

/** A run of the list's rows that match alike. */
export const listPart = z.object({ match: z.enum(MATCHES), documents: z.int() });

export type Match = (typeof MATCHES)[number];
export type ListPart = z.infer<typeof listPart>;
