import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import type { PackState } from '../../../shared/pack';
import { i18n } from '../../locales';
import { call } from '../host';
import { useJobs } from '../stores/jobs';
import { useNotices } from '../stores/notices';

const megabytes = (bytes: number): string => `${Math.max(1, Math.round(bytes / 1e6))} MB`;

export const usePack = defineStore('pack', () => {
  const [jobs, notices] = [useJobs(), useNotices()];
  const state = shallowRef<PackState>();
  const isDialogOpen = ref(false);
  const isInstalled = computed(() => state.value?.isInstalled ?? false);
  /** Whether installing it is something that the person could do now. */
  const isMissing = computed(() => state.value?.isInstalled === false && !jobs.has('pack'));
  const size = computed(() => megabytes(state.value?.bytes ?? 0));

  /** The words on the button that installs it. */
  const action = computed(() => {
    const { bytes = 0, fetchedBytes = 0 } = state.value ?? {};
    if (fetchedBytes >= bytes) return i18n.global.t('pack.finish');
    return i18n.global.t(fetchedBytes ? 'pack.resume' : 'pack.download', {
      size: megabytes(bytes - fetchedBytes),
    });
  });

  async function refresh(): Promise<void> {
    state.value = await call('pack.state');
  }

  watch(
    () => jobs.has('pack'),
    () => {
      // Or the offer would come back for a moment as the job ends.
      state.value = undefined;
      return refresh();
    },
    { immediate: true },
  );

  // A refusal is the first sign that the pack has been deleted while the app was open.
  watch(
    () => notices.failure?.code === 'model-needs-pack',
    (isRefused) => isRefused && refresh(),
  );

  async function install(from?: string): Promise<void> {
    isDialogOpen.value = false;
    await call('pack.install', { from });
  }

  async function decline(): Promise<void> {
    await call('pack.decline');
    await refresh();
  }

  return { state, isDialogOpen, isInstalled, isMissing, size, action, install, decline };
});
