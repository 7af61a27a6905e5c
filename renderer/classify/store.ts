import { defineStore, storeToRefs } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import { isTablePath } from '../../shared/documents';
import { BATCH_STATUSES, type BatchStatus, type DocumentView } from '../../shared/library';
import { call, unlessSwitched } from '../common/host';
import { usePicker } from '../common/sources/picker';
import { confirmInbox, offerRelinking, useSourceChoice } from '../common/sources/store';
import { useJobs } from '../common/stores/jobs';
import { useNavigation } from '../common/stores/navigation';
import { useOverview } from '../common/stores/overview';
import { changeBetween, isStillNews, type Change } from './learning/change';

/** The lists of a batch. */
export type Tab = BatchStatus | 'untraced' | 'all';

export const useClassify = defineStore('classify', () => {
  const overview = useOverview();
  const pane = ref<'batch' | 'paste'>('batch');
  const { batchId: chosenId } = storeToRefs(useNavigation());
  const chosenStatus = ref<Tab>();
  const view = shallowRef<DocumentView>({});
  /** Goes up when the review is to start again from its first document. */
  const reviewStarts = ref(0);
  const showsExplanation = ref(false);
  const pasted = ref('');
  /** What the model did that last classified a batch again. */
  const change = shallowRef<Change>();
  /** What the batch's model did is still worth telling. */
  const isModelNews = ref(false);

  const batch = computed(() => {
    const { batches } = overview.library;
    return batches.find(({ id }) => id === chosenId.value) ?? batches[0];
  });
  const status = computed(
    (): Tab =>
      chosenStatus.value ??
      BATCH_STATUSES.find((status) => batch.value?.counts[status]) ??
      (batch.value?.untraced ? 'untraced' : 'sure'),
  );
  /** How many of the batch's documents have yet to be classified. */
  const waiting = computed(() =>
    Object.values(batch.value?.counts ?? {}).reduce((left, size) => left - size, batch.value?.documents ?? 0),
  );
  /** Rules sort a batch before there is any model. */
  const hasResults = computed(() => {
    const { modelId, counts } = batch.value ?? {};
    const hasRules = overview.library.classes.some(({ rules }) => rules);
    return Boolean(modelId ?? (hasRules && counts && counts.sure + counts.unsure + counts.filed));
  });
  watch(batch, (now, before) => (isModelNews.value = isStillNews(isModelNews.value, before, now)));
  watch(
    () => `${overview.library.path} ${batch.value?.id}`,
    () => ([chosenStatus.value, view.value] = [undefined, {}]),
  );
  watch(
    () => overview.library.path,
    () =>
      ([pane.value, chosenId.value, change.value, isModelNews.value] = [
        'batch',
        undefined,
        undefined,
        false,
      ]),
  );

  // Files may have arrived while Guilei was closed, so each batch's folder is looked at when it is first shown.
  const [navigation, lookedAt] = [useNavigation(), new Set<string>()];
  watch(
    () => navigation.screen === 'classify' && batch.value && `${overview.library.path} ${batch.value.id}`,
    (key) => {
      if (!key || lookedAt.has(key)) return;
      lookedAt.add(key);
      void call('batches.look', { batchId: batch.value!.id }).catch(unlessSwitched);
    },
    { immediate: true },
  );

  /** With no id, as for a batch that is still being added, it shows the newest. */
  function show(batchId: number | null | undefined): void {
    [pane.value, chosenId.value] = ['batch', batchId ?? undefined];
  }

  async function classify(path: string): Promise<void> {
    if ((await offerRelinking(path, true)) || !(await confirmInbox(path))) return;
    const choice = await useSourceChoice().ask(path, false);
    if (!choice) return;
    show((await call('batches.classify', { path, choice })).sourceId);
  }

  async function classifyFiles(paths: string[]): Promise<void> {
    if (!paths.length) return;
    show((await call('batches.classifyFiles', { paths })).sourceId);
  }

  /** Folders and a lone table are batches of their own; other files make one together. */
  async function classifyDropped(paths: string[], folders: string[]): Promise<void> {
    const whole = paths.length === 1 && isTablePath(paths[0]!) ? paths : folders;
    for (const path of whole) await classify(path);
    await classifyFiles(paths.filter((path) => !whole.includes(path)));
  }

  async function watchFolder(path: string): Promise<void> {
    if ((await offerRelinking(path, true)) || !(await confirmInbox(path))) return;
    const { state, sourceId } = await useJobs().ending(call('batches.classify', { path, choice: {} }));
    if (state !== 'done' || !sourceId) return;
    show(sourceId);
    await overview.after(call('batches.watch', { batchId: sourceId, watched: true }));
  }

  const chooseFiles = async (): Promise<void> => classifyFiles(await usePicker().chooseMany('files'));
  const chooseInbox = (): Promise<void> => usePicker().withPath('folder', watchFolder);

  /** Classifies the batch with the model in use, and notes what that changed. */
  async function update(): Promise<void> {
    const [before, { models }] = [batch.value, overview.library];
    if (!before) return;
    const { state } = await useJobs().ending(call('batches.update', { batchId: before.id }));
    const now = overview.library.batches.find(({ id }) => id === before.id);
    if (state === 'done' && now) change.value = changeBetween(before, now, models) ?? change.value;
  }

  return {
    pane,
    chosenStatus,
    view,
    reviewStarts,
    showsExplanation,
    pasted,
    change,
    isModelNews,
    batch,
    status,
    waiting,
    hasResults,
    show,
    classify,
    classifyDropped,
    chooseFiles,
    chooseInbox,
    update,
  };
});
