import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import { toGuileiError } from '../../../shared/errors';
import type { PackState } from '../../../shared/pack';
import { i18n } from '../../locales';
import { call } from '../host';
import { useJobs } from '../stores/jobs';

const megabytes = (bytes: number): string => `${Math.max(1, Math.round(bytes / 1e6))} MB`;

export const usePack = defineStore('pack', () => {
  const jobs = useJobs();
  const state = shallowRef<PackState>();
  const isDialogOpen = ref(false);
  const isInstalled = computed(() => state.value?.isInstalled ?? false);
  /** Why it cannot run on this system. */
  const fault = computed(() => state.value?.fault);
  const mayOffer = computed(() => !fault.value && !state.value?.isDeclined);
  /** Neither installed nor on its way. */
  const isMissing = computed(() => state.value?.isInstalled === false && !jobs.has('pack'));
  const lacksOcr = computed(() => state.value?.hasOcr === false && !jobs.has('pack'));
  const size = computed(() => {
    const { bytes = 0, fetchedBytes = 0 } = state.value ?? {};
    return megabytes(isInstalled.value ? bytes - fetchedBytes : bytes);
  });

  /** The words on the button that installs it. */
  const action = computed(() => {
    const { bytes = 0, fetchedBytes = 0 } = state.value ?? {};
    if (fetchedBytes >= bytes) return i18n.global.t('pack.finish');
    return i18n.global.t(fetchedBytes && !isInstalled.value ? 'pack.resume' : 'pack.download', {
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

  /** For a call that a model refuses without the pack, where the screen gives the cure. It may just have been deleted. */
  async function unlessMissing(error: unknown): Promise<undefined> {
    if (toGuileiError(error).failure.code !== 'model-needs-pack') throw error;
    await refresh();
  }

  async function install(from?: string): Promise<void> {
    isDialogOpen.value = false;
    await call('pack.install', { from });
  }

  async function decline(): Promise<void> {
    await call('pack.decline');
    await refresh();
  }

  return {
    state,
    isDialogOpen,
    isInstalled,
    fault,
    mayOffer,
    isMissing,
    lacksOcr,
    size,
    action,
    install,
    decline,
    unlessMissing,
  };
});
