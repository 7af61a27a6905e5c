// The calls for starting from an unsorted batch: its groups, and the learning that goes on while it is reviewed.
import * as z from 'zod';
import { job } from './jobs';
import { className, id } from './library';

/** So many of a group's documents are shown at a time. */
export const SHOWN_OF_GROUP = 5;
/** Fewer documents than this are not worth a group of their own, nor a split. */
export const MIN_GROUP = 4;
/** So many documents that fit no class may hold a new one. */
export const MIN_MISFITS = 8;

const group = z.object({
  id,
  /** The best name for it first, then its most telling words. */
  words: z.array(z.string()),
  state: z.enum(['open', 'named', 'skipped']),
  /** It was found among documents that fit no class. */
  ofMisfits: z.boolean(),
  /** Its documents that nobody has settled or filed. */
  size: z.int(),
  /** Those that a person has labelled. */
  labelled: z.int(),
  /** The classes that it was named with or, if no member has those still, the commonest of its members'. */
  label: z.string().nullable(),
  otherLabels: z.array(z.string()),
  /** The classes that the model gives much of it, the likeliest first. */
  likely: z.array(z.string()),
});

const batchGroups = z.object({
  groups: z.array(group),
  /** Open documents in no group, such as those that a rescan has found since. */
  ungrouped: z.int(),
  /** Open documents that fit no class, apart from those in a group that waits or was skipped. */
  misfits: z.int(),
});

const learning = z.object({
  /** `ready`: a new model waits to be shown. `imported`: there is no learning. */
  state: z.enum(['idle', 'due', 'ready', 'imported']),
  /**
   * Why a model is due. `examples`: sorted folders or rows have come. `pack`: the one in use was trained without the
   * language pack, which is at hand now.
   */
  cause: z.enum(['decisions', 'examples', 'list', 'pack']).optional(),
  /** With that last cause: the texts that are still to be encoded. */
  lackingVectors: z.int().optional(),
  /** What the latest model learned in the background did for this batch, or will do once it is shown. */
  lesson: z
    .object({
      decisions: z.int(),
      changed: z.int(),
      gained: z.int(),
      usesPack: z.boolean(),
      isFirst: z.boolean(),
    })
    .nullable(),
  /** The last few models have changed next to nothing. */
  isLevel: z.boolean(),
});

const batch = z.object({ batchId: id });
/** With `isEager`, a single new label is reason enough to learn. */
const reviewed = batch.partial().extend({ isEager: z.boolean().optional() });

export const GROUP_CALLS = {
  'groups.list': { input: batch, output: batchGroups },
  /** Named and skipped groups stay. Among `unsorted` documents, those that wait are replaced. */
  'groups.find': { input: batch.extend({ among: z.enum(['unsorted', 'misfits']) }), output: job },
  /** Replaces the groups that wait by more, or by fewer. */
  'groups.resize': { input: batch.extend({ isFiner: z.boolean() }), output: job },
  'groups.split': { input: z.object({ groupId: id }), output: job },
  /**
   * Labels only documents that the person has seen: the given ones, and those that an earlier naming labelled. Answers
   * how many that reached, copies included.
   */
  'groups.name': {
    input: z.object({
      groupId: id,
      name: className,
      otherNames: z.array(className).optional(),
      ids: z.array(id),
      /** Those seen not to belong. They get no class, and stay unsure until a person gives them one. */
      leftOut: z.array(id).optional(),
    }),
    output: z.int(),
  },
  'groups.skip': { input: z.object({ groupId: id }), output: z.void() },

  'learning.state': { input: reviewed, output: learning },
  /**
   * If it is due, trains a model and classifies the batch with it, unseen. With no batch, it is put in use at once.
   * Answers false if it gave way to other work, as it does to any job.
   */
  'learning.prepare': { input: reviewed, output: z.boolean() },
  /** Puts a prepared model in use. So does the next label given, when the document being read changes anyway. */
  'learning.show': { input: z.void(), output: z.void() },
} as const;

export type Group = z.infer<typeof group>;
export type BatchGroups = z.infer<typeof batchGroups>;
export type Learning = z.infer<typeof learning>;
export type Lesson = Omit<NonNullable<Learning['lesson']>, 'usesPack' | 'isFirst'>;
