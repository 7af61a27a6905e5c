<script setup lang="ts">
import { NButton } from 'naive-ui';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { MIN_MISFITS } from '../../shared/groups';
import type { Batch, ModelSummary } from '../../shared/library';
import { count, documents, inHundred, modelName } from '../common/format';
import { useJobs } from '../common/stores/jobs';
import { useFilters } from './filters';
import { useGroups } from './groups/store';
import LearningLine from './learning/LearningLine.vue';
import PrecisionControl from './PrecisionControl.vue';
import SpotCheckLine from './spot-check/SpotCheckLine.vue';
import { useSpotCheck } from './spot-check/store';
import { useClassify } from './store';

/** The parts of the bar, from the most settled to the least. */
const PARTS = ['filed', 'confirmed', 'sure', 'unsure', 'unreadable'] as const;

const props = defineProps<{ batch: Batch; model: ModelSummary }>();
const { t } = useI18n();
const [store, spotCheck, jobs] = [useClassify(), useSpotCheck(), useJobs()];
const [filters, groups] = [useFilters(), useGroups()];

/** The summary counts the whole batch, so its tab opens unfiltered. */
function openTab(status: 'unsure' | 'unreadable'): void {
  filters.clear();
  store.chosenStatus = status;
}

const headline = computed(() => {
  const { counts, ready, documents: size, untraced, isTable } = props.batch;
  // The total is always the whole batch, so that it stays the same through reviewing and filing.
  const values = { ready: count(ready), filed: count(counts.filed), total: count(size + untraced) };
  if (counts.filed || untraced) return t(ready ? 'batch.filedAndReady' : 'batch.filed', values);
  return t(isTable ? 'batch.rowsReady' : 'batch.ready', values);
});

/** The documents that fit no class, where they are enough to hold a new one. */
const misfits = computed(() => {
  const size = groups.found?.misfits ?? 0;
  return size >= MIN_MISFITS && !groups.waiting.length && !jobs.has('classify') ? size : 0;
});

/** What to do next, and a button for it where the screen does not show the way already. */
const next = computed((): { text: string; action?: [name: string, run: () => unknown] } => {
  const { counts, scans, isTable, threshold } = props.batch;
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
    store.status === status || spotCheck.isOpen
      ? undefined
      : [t(`batch.open.${status}`), () => openTab(status)];
  if (counts.unsure) {
    const values = { n: count(counts.unsure), precision: inHundred(threshold.precision) };
    return {
      text: t(threshold.obstacle ? 'batch.noneSure' : 'batch.review', values, counts.unsure),
      action: open('unsure'),
    };
  }
  if (scans) return { text: t('batch.scans', { documents: documents(scans) }), action: open('unreadable') };
  if (props.batch.ready) return { text: t(isTable ? 'batch.export' : 'batch.file') };
  return counts.unreadable
    ? { text: t('batch.unreadable'), action: open('unreadable') }
    : { text: t('batch.done') };
});
</script>

<template>
  <div class="summary">
    <div class="actions">
      <h2 class="clip">{{ headline }}</h2>
      <div class="meter" aria-hidden="true">
        <span
          v-for="part in PARTS.filter((name) => batch.counts[name])"
          :key="part"
          :class="part"
          :style="{ flexGrow: batch.counts[part] }"
          :title="`${$t(`classify.${part}.name`)} ${count(batch.counts[part])}`"
        ></span>
        <span v-if="store.waiting" :style="{ flexGrow: store.waiting }"></span>
      </div>
      <PrecisionControl :precision="batch.threshold.precision" />
    </div>
    <div class="steps">
      <p class="muted">
        {{ next.text }}
        <NButton v-if="next.action" text type="primary" @click="next.action[1]">{{ next.action[0] }}</NButton>
        <template v-if="misfits">
          {{ $t('groups.misfits', { n: count(misfits) }) }}
          <NButton text type="primary" @click="groups.find('misfits')">{{
            $t('groups.findMisfits')
          }}</NButton>
        </template>
      </p>
      <SpotCheckLine v-if="!jobs.has('classify')" :batch="batch" />
      <LearningLine :batch="batch" />
    </div>
  </div>
</template>

<style scoped>
.summary {
  padding: 12px 20px 0 16px;
}
.actions {
  gap: 16px;
  margin-bottom: 2px;
}
.steps {
  display: flex;
  flex-wrap: wrap;
  gap: 0 20px;
}
.meter {
  display: flex;
  flex: 1 0 40px;
  gap: 2px;
  max-width: 280px;
  height: 6px;
  margin-right: auto;
  overflow: hidden;
  border-radius: 3px;
}
.meter span {
  min-width: 3px;
  background: var(--line-soft);
}
.meter :is(.filed, .confirmed, .sure) {
  background: var(--accent);
}
.meter .sure {
  opacity: 0.6;
}
.meter .unsure {
  background: var(--muted);
  opacity: 0.35;
}
.meter .unreadable {
  background: var(--warning);
}
</style>
