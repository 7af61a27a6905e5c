import { defineStore } from 'pinia';
import { ref, shallowRef } from 'vue';
import { joinLabels } from '../../../shared/classes/label-sets';
import { i18n } from '../../locales';
import { documents } from '../format';
import { call } from '../host';
import { useNotices } from '../stores/notices';
import { useOverview } from '../stores/overview';

const { t } = i18n.global;

/** One of the changes below, to be made to some documents. */
export type Edit = (ids: number[]) => Promise<void>;

/** Changes to labels and classes. Each says what it did, and can be undone. */
export const useEdits = defineStore('edits', () => {
  const [overview, notices] = [useOverview(), useNotices()];
  /** Counts the edits, so that a list can tell the user's own changes from those made in the background. */
  const count = ref(0);
  /** For each edit that can be undone, oldest first: the first document that it was made on, if any. */
  const editedIds: (number | undefined)[] = [];
  /** The document of the edit that was undone last, for its list to return to. */
  const undone = shallowRef<{ documentId: number }>();

  /** `news` words what was done, from the call's answer. */
  async function edit<T>(
    called: Promise<T>,
    news: (answer: T) => string,
    { canUndo = true, ids }: { canUndo?: boolean; ids?: number[] } = {},
  ): Promise<void> {
    const answer = await called;
    count.value++;
    if (canUndo) editedIds.push(ids?.[0]);
    notices.failure = null;
    notices.tell(() => news(answer), canUndo);
    await overview.refresh();
  }

  /** An edit also reaches the copies of the documents that were chosen, and says so. */
  const reaching =
    (key: string, ids: number[], name?: string) =>
    (reached: number): string =>
      t(key, { documents: documents(reached), name }) +
      (reached > ids.length ? t('edits.withCopies', { documents: documents(reached - ids.length) }) : '');

  const label = (ids: number[], names: string[]): Promise<void> =>
    edit(
      call('documents.label', { ids, name: names[0] ?? null, otherNames: names.slice(1) }),
      reaching(names.length ? 'edits.labelled' : 'edits.unlabelled', ids, joinLabels(names)),
      { ids },
    );
  const toggle = (ids: number[], names: string[]): Promise<void> =>
    edit(
      call('documents.toggle', { ids, name: names[0]!, otherNames: names.slice(1) }),
      ({ isAdded, reached }) =>
        reaching(isAdded ? 'edits.added' : 'edits.taken', ids, joinLabels(names))(reached),
      { ids },
    );
  const confirm = (ids: number[]): Promise<void> =>
    edit(call('documents.confirm', { ids }), reaching('edits.confirmed', ids), { ids });
  const remove = (ids: number[]): Promise<void> =>
    edit(call('documents.remove', { ids }), reaching('edits.removed', ids), { ids });
  const merge = (from: { id: number; name: string }, into: { id: number; name: string }): Promise<void> =>
    edit(call('classes.merge', { classId: from.id, intoId: into.id }), () =>
      t('edits.merged', { from: from.name, name: into.name }),
    );

  async function undo(): Promise<void> {
    const { lastEdit } = overview.library;
    if (!lastEdit) return;
    const documentId = lastEdit === 'rescan' ? undefined : editedIds.pop();
    await edit(
      call('library.undo'),
      (isDone) => t(isDone ? 'edits.undone' : 'edits.notUndone', { edit: t(`edits.kinds.${lastEdit}`) }),
      {
        canUndo: false,
      },
    );
    if (documentId) undone.value = { documentId };
  }

  return { count, undone, edit, label, toggle, confirm, remove, merge, undo };
});
