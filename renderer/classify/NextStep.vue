<script setup lang="ts">
import { NButton } from 'naive-ui';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { MIN_MISFITS } from '../../shared/groups';
import type { Batch, ModelSummary } from '../../shared/library';
import { count, documents, inHundred, modelName } from '../common/format';
import { call } from '../common/host';
import { useJobs } from '../common/stores/jobs';
import { useOverview } from '../common/stores/overview';
import { useFilters } from './filters';
import { useGroups } from './groups/store';
import { useClassify } from './store';

const props = defineProps<{ batch: Batch; model: ModelSummary }>();
const { t } = useI18n();
const [store, overview, jobs] = [useClassify(), useOverview(), useJobs()];
const [filters, groups] = [useFilters(), useGroups()];

/** The counts here are of the whole batch, so the tab opens unfiltered. */
function openTab(status: 'unsure' | 'unreadable'): void {
  filters.clear();
  store.chosenStatus = status;
}

/** The documents that fit no class, where they are enough to hold a new one. */
const misfits = computed(() => {
  const size = props.batch.review.mayLackClass ? (groups.found?.misfits ?? 0) : 0;
  return size >= MIN_MISFITS && !groups.waiting.length && !jobs.has('classify') ? size : 0;
});

/** What to do next, and a button for it where the screen does not show the way already. */
const next = computed((): { text: string; action?: [name: string, run: () => unknown] } => {
  const { counts, isTable, threshold, review } = props.batch;
  const { active } = props.model;
  if (jobs.has('classify')) return { text: t('batch.classifying') };
  const again: [string, () => unknown] = [t('classify.again'), () => store.classifyAgain()];
  if (!active) return { text: t('classify.older', { name: modelName(props.model) }), action: again };
  if (store.waiting)
    return { text: t('classify.unfinished', { documents: documents(store.waiting) }), action: again };
  const unnamed = groups.waiting.length;
  if (unnamed)
    return { text: t('groups.waiting', unnamed), action: [t('groups.goOn'), () => (groups.isOpen = true)] };
  const open = (status: 'unsure' | 'unreadable'): [string, () => unknown] | undefined =>
    store.status === status ? undefined : [t(`batch.open.${status}`), () => openTab(status)];
  if (counts.unsure && review.needsAnswers) return { text: t('review.needsAnswers'), action: open('unsure') };
  if (counts.unsure) {
    const values = { n: count(counts.unsure), precision: inHundred(threshold.precision) };
    return {
      text: t(
        !threshold.obstacle
          ? 'batch.review'
          : props.model.documents
            ? 'batch.noneSure'
            : 'classList.onlyTold',
        values,
        counts.unsure,
      ),
      action: open('unsure'),
    };
  }
  if (props.batch.ready) return { text: t(isTable ? 'batch.export' : 'batch.file') };
  return counts.unreadable
    ? { text: t('batch.unreadable'), action: open('unreadable') }
    : { text: t('batch.done') };
});
</script>

<template>
  <p class="muted">
    {{ next.text }}
    <NButton v-if="next.action" text type="primary" @click="next.action[1]">{{ next.action[0] }}</NButton>
  </p>
  <p v-if="misfits" class="muted">
    {{ $t('groups.misfits', { n: count(misfits) }) }}
    <NButton text type="primary" @click="groups.find('misfits')">{{ $t('groups.findMisfits') }}</NButton>
    ·
    <NButton text type="primary" @click="overview.after(call('library.setComplete', { isComplete: true }))">{{
      $t('review.noneMissing')
    }}</NButton>
  </p>
</template>
