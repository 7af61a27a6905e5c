import { MIN_GROUP } from '../../../shared/groups';
import type { Job } from '../../../shared/jobs';
import type { Bounds } from '../../learn/grouping/clusters';
import { ENCODER_NAME } from '../../pack/manifest';
import { storedWordLists } from '../../store/database/preferences';
import { batchWithId } from '../../store/documents/batches';
import {
  documentsToGroup,
  hasGroups,
  listGroups,
  markGroup,
  placeOfGroup,
  putGroups,
  type Among,
  type Place,
} from '../../store/documents/groups';
import { namedMembers, nameGroup, untick } from '../../store/documents/group-names';
import { findVector } from '../../store/documents/vectors';
import { librarySet } from '../documents/library-set';
import { groupDocuments } from '../grouping/grouping';
import type { Context, Handlers } from '../library/context';
import { describeLearning, prepareModel, showPrepared } from '../training/background';

/** Finer or coarser, by this factor. */
const RESIZING = 1.5;
const MAX_GROUPS = 300;
/**
 * Documents that fit no class often cover many topics, with a few of each. Small groups keep those apart, and the
 * smallest are dropped.
 */
const MISFIT_GROUPS = 12;
/** A batch's first groups wait for so many vectors at most, which is a few seconds. With more lacking, they go by terms. */
const BRIEF_ENCODING = 150;

function startGrouping(context: Context, place: Place, among: Among, bounds?: Bounds): Job {
  const { library, jobs, history } = context;
  const { id, name } = batchWithId(library, place.batchId);
  return jobs.start('group', { name, findSourceId: () => id }, async (progress) => {
    const set = librarySet(context, documentsToGroup(library, id, among), { keepsCounts: true });
    const most = Math.min(MISFIT_GROUPS, Math.ceil(set.documents.length / (2 * MIN_GROUP)));
    const { groups } = await groupDocuments(
      set,
      {
        bounds: among === 'misfits' ? { least: 1, most } : bounds,
        wordLists: storedWordLists(library),
        mayEncode: (sample) =>
          hasGroups(library, id) ||
          sample.filter(({ contentId }) => !findVector(library, contentId, ENCODER_NAME)).length <=
            BRIEF_ENCODING,
      },
      progress,
    );
    const kept = groups.filter(({ documents }) => among !== 'misfits' || documents.length >= MIN_GROUP);
    const put = (): void => putGroups(library, place, kept);
    // A batch's first groups are made automatically, so they are not a step to undo.
    if (hasGroups(library, id)) history.record('group', put);
    else library.transaction(put);
  });
}

export const groupHandlers: Handlers<'groups' | 'learning'> = {
  'groups.list': ({ library }, { batchId }) => listGroups(library, batchId),

  'groups.find': (context, { batchId, among }) =>
    context.jobs.list().find(({ kind, sourceId }) => kind === 'group' && sourceId === batchId) ??
    startGrouping(context, { batchId, ofMisfits: Number(among === 'misfits') }, among),

  'groups.resize': (context, { batchId, isFiner }) => {
    const waiting = listGroups(context.library, batchId).groups.filter(({ state }) => state === 'open');
    const wanted = isFiner ? Math.ceil(waiting.length * RESIZING) : Math.floor(waiting.length / RESIZING);
    const count = Math.max(1, Math.min(MAX_GROUPS, wanted));
    const place = { batchId, ofMisfits: Number(waiting.every(({ ofMisfits }) => ofMisfits)) };
    return startGrouping(
      context,
      place,
      { groupIds: waiting.map(({ id }) => id) },
      { least: count, most: count },
    );
  },

  'groups.split': (context, { groupId }) =>
    startGrouping(
      context,
      placeOfGroup(context.library, groupId),
      { groupIds: [groupId] },
      { least: 2, most: 2 },
    ),

  'groups.name': ({ library, history }, { groupId, name, otherNames = [], ids, leftOut = [] }) =>
    history.record(
      'label',
      () => {
        untick(library, leftOut);
        return nameGroup(library, groupId, [name, ...otherNames], ids);
      },
      [...ids, ...leftOut, ...namedMembers(library, groupId)],
    ),

  'groups.skip': ({ library, history }, { groupId }) =>
    history.record('skip', () => markGroup(library, groupId, 'skipped'), []),

  'learning.state': (context, { batchId, isEager }) => describeLearning(context, batchId, isEager),
  'learning.prepare': (context, { batchId, isEager }) => prepareModel(context, batchId, isEager),
  'learning.show': (context) => showPrepared(context),
};
