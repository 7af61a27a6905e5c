import * as z from 'zod';
import type { Failure } from './errors';
import { PRESENCES } from './unattended';

const phase = z.enum([
  'listing',
  'reading',
  'learning',
  'saving',
  'classifying',
  'filing',
  'downloading',
  'encoding',
]);

/** A class that took the new name of its folder. */
const renaming = z.object({ from: z.string(), to: z.string() });

export const job = z.object({
  id: z.int(),
  kind: z.enum([
    'import',
    'train',
    'classify',
    'compare',
    'evaluate',
    'check',
    'curve',
    'group',
    'file',
    'unfile',
    'backUp',
    'pack',
  ]),
  /** The name of the folder or table that it works on, if any. */
  subject: z.string(),
  /** That folder or table in the library, from the moment that it is there. */
  sourceId: z.int().nullable(),
  state: z.enum(['waiting', 'running', 'done', 'failed', 'cancelled']),
  phase,
  /** Of the current phase. */
  fraction: z.number().min(0).max(1),
  secondsLeft: z.number().nullable(),
  failure: z.custom<Failure>().nullable(),
  /** What a finished job found or did, as counts, and any classes that it renamed. */
  outcome: z.record(z.string(), z.union([z.int(), z.array(renaming)])).nullable(),
});

export const event = z.discriminatedUnion('type', [
  z.object({ type: z.literal('job'), job }),
  /** The library has changed in the course of a job, or with none. */
  z.object({ type: z.literal('changed') }),
  /** For the host, which hands the file to the system: to open it, or to show it in its folder. */
  z.object({ type: z.literal('show'), path: z.string(), inFolder: z.boolean() }),
  /** For the desktop: how long the app is to stay, what an inbox has filed by itself, and that one has a question. */
  z.object({ type: z.literal('presence'), presence: z.enum(PRESENCES) }),
  z.object({ type: z.literal('unattended'), name: z.string(), filed: z.int(), setAside: z.int() }),
  z.object({ type: z.literal('held'), name: z.string() }),
  /** The service died, and has been started again or has not. */
  z.object({ type: z.literal('restarted') }),
  z.object({ type: z.literal('stopped') }),
]);

export type Phase = z.infer<typeof phase>;
export type Renaming = z.infer<typeof renaming>;
export type Job = z.infer<typeof job>;
export type ServiceEvent = z.infer<typeof event>;

export const isUnfinished = ({ state }: Job): boolean => state === 'waiting' || state === 'running';
