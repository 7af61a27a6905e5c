import { defineStore, storeToRefs } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import { isTablePath } from '../../shared/documents';
import { BATCH_STATUSES, type BatchStatus, type DocumentView } from '../../shared/library';
import type { SourceChoice } from '../../shared/sources';
import { count } from '../common/format';
import { call } from '../common/host';
import { offerRelinking, useSourceChoice } from '../common/sources/store';
import { useJobs } from '../common/stores/jobs';
import { useNavigation } from '../common/stores/navigation';
import { useNotices } from '../common/stores/notices';
import { useOverview } from '../common/stores/overview';
import { i18n } from '../locales';

export const useClassify = defineStore('classify', () => {
  const overview = useOverview();
  const pane = ref<'batch' | 'paste'>('batch');
  const { batchId: chosenId } = storeToRefs(useNavigation());
  const chosenStatus = ref<BatchStatus | 'all'>();
  const view = shallowRef<DocumentView>({});
  const showsExplanation = ref(false);
  const pasted = ref('');

  const batch = computed(() => {
    const { batches } = overview.library;
    return batches.find(({ id }) => id === chosenId.value) ?? batches[0];
  });
  const status = computed(
    () => chosenStatus.value ?? BATCH_STATUSES.find((status) => batch.value?.counts[status]) ?? 'sure',
  );
  /** How many of the batch's documents have yet to be classified. */
  const waiting = computed(() =>
    Object.values(batch.value?.counts ?? {}).reduce((left, size) => left - size, batch.value?.documents ?? 0),
  );
  watch(
    () => `${overview.library.path} ${batch.value?.id}`,
    () => ([chosenStatus.value, view.value] = [undefined, {}]),
  );
  watch(
    () => overview.library.path,
    () => ([pane.value, chosenId.value] = ['batch', undefined]),
  );

  /** A batch that is new has no id yet, and is shown for being the newest. */
  function show(batchId: number | null | undefined): void {
    [pane.value, chosenId.value] = ['batch', batchId ?? undefined];
  }

  async function classify(path: string): Promise<void> {
    if (await offerRelinking(path, true)) return;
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
    if (await offerRelinking(path, true)) return;
    const { state, sourceId } = await useJobs().ending(call('batches.classify', { path, choice: {} }));
    if (state !== 'done' || !sourceId) return;
    show(sourceId);
    await overview.after(call('batches.watch', { batchId: sourceId, watched: true }));
  }

  async function classifyAgain(change: SourceChoice = {}): Promise<void> {
    if (!batch.value) return;
    const { id, path, choice, modelId, counts } = batch.value;
    const { state } = await useJobs().ending(
      call('batches.classify', { path, choice: { ...choice, ...change } }),
    );
    const now = overview.library.batches.find((other) => other.id === id);
    // A first classification has no earlier one to have gained on.
    if (state !== 'done' || !now || !modelId || now.modelId === modelId) return;
    const gain = now.counts.sure - counts.sure;
    const news = gain < 0 ? 'spotCheck.lost' : gain ? 'spotCheck.gained' : 'spotCheck.unchanged';
    useNotices().add(i18n.global.t(news, { n: count(Math.abs(gain)) }, Math.abs(gain)));
  }

  return {
    pane,
    chosenStatus,
    view,
    showsExplanation,
    pasted,
    batch,
    status,
    waiting,
    show,
    classify,
    classifyFiles,
    classifyDropped,
    watchFolder,
    classifyAgain,
  };
});
