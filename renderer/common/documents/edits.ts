import { defineStore } from 'pinia';
import { ref } from 'vue';
import { i18n } from '../../locales';
import { documents } from '../format';
import { call } from '../host';
import { useNotices } from '../stores/notices';
import { useOverview } from '../stores/overview';

const { t } = i18n.global;

/** Changes to labels and classes. Each says what it did, and can be undone. */
export const useEdits = defineStore('edits', () => {
  const [overview, notices] = [useOverview(), useNotices()];
  /** Counts the edits, so that a list can tell the user's own changes from those made in the background. */
  const count = ref(0);

  async function edit(called: Promise<void>, news: string, canUndo = true): Promise<void> {
    await called;
    count.value++;
    notices.failure = null;
    notices.tell(news, canUndo);
    await overview.refresh();
  }

  const label = (ids: number[], name: string | null): Promise<void> =>
    edit(
      call('documents.label', { ids, name }),
      t(name === null ? 'edits.unlabelled' : 'edits.labelled', { documents: documents(ids.length), name }),
    );
  const confirm = (ids: number[]): Promise<void> =>
    edit(call('documents.confirm', { ids }), t('edits.confirmed', { documents: documents(ids.length) }));
  const remove = (ids: number[]): Promise<void> =>
    edit(call('documents.remove', { ids }), t('edits.removed', { documents: documents(ids.length) }));
  const merge = (from: { id: number; name: string }, into: { id: number; name: string }): Promise<void> =>
    edit(
      call('classes.merge', { classId: from.id, intoId: into.id }),
      t('edits.merged', { from: from.name, name: into.name }),
    );

  async function undo(): Promise<void> {
    const { lastEdit } = overview.library;
    if (lastEdit)
      await edit(call('library.undo'), t('edits.undone', { edit: t(`edits.kinds.${lastEdit}`) }), false);
  }

  return { count, edit, label, confirm, remove, merge, undo };
});
