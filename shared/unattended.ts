// An inbox that files by itself.
import * as z from 'zod';
import type { Failure } from './errors';
import { naming } from './filing';
import { MAX_NAME_LENGTH } from './names';

export const WAIT_MINUTES = [5, 60, 24 * 60, 7 * 24 * 60] as const;
export const UNATTENDED_DEFAULTS = { waitMinutes: 60, mostFiles: 30 };

/** How long the desktop app stays: while its window is open, in the tray after that, or in the tray from login on. */
export const PRESENCES = ['window', 'tray', 'login'] as const;

export const unattendedSettings = z.object({
  into: z.string().regex(/^[^\0]+$/),
  layout: z.string().max(MAX_NAME_LENGTH),
  naming,
  /** How long a file is left alone after it has arrived or changed. */
  waitMinutes: z.int().min(1),
  /** More than so many at once are filed only when the person says so. */
  mostFiles: z.int().min(1),
  presence: z.enum(PRESENCES),
});

/** Why files that are due have not been filed. */
export const hold = z.object({
  cause: z.enum(['many', 'folders', 'years', 'target', 'unmoved', 'failed']),
  files: z.int(),
  /** The first of the folders that would be made, by their paths in the target. */
  folders: z.array(z.string()).optional(),
  failure: z.custom<Failure>().optional(),
});

export const unattendedState = z.object({
  /** Files that are sure or confirmed, and will be filed when their time comes. */
  waiting: z.int(),
  /** Files that a person has undone, put back or unticked. They are never filed unattended. */
  takenBack: z.int(),
  hold: hold.optional(),
});

const batch = z.object({ batchId: z.int() });

export const UNATTENDED_CALLS = {
  /** Turning it on also watches the folder. Null turns it off. */
  'unattended.set': { input: batch.extend({ settings: unattendedSettings.nullable() }), output: z.void() },
  /** The documents that a held run would leave: those taken back, and those still being written or open. */
  'unattended.leftOut': { input: batch, output: z.array(z.int()) },
  /** The person has seen what was filed, up to this filing. */
  'unattended.seen': { input: z.object({ filingId: z.int() }), output: z.void() },
} as const;

export type Presence = (typeof PRESENCES)[number];
export type UnattendedSettings = z.infer<typeof unattendedSettings>;
export type Hold = z.infer<typeof hold>;
export type UnattendedState = z.infer<typeof unattendedState>;
