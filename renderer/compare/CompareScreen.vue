<script setup lang="ts">
import { Scale } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { computed } from 'vue';
import EmptyState from '../common/components/EmptyState.vue';
import JobProgress from '../common/components/JobProgress.vue';
import NeedsDocuments from '../common/components/NeedsDocuments.vue';
import ScreenFrame from '../common/components/ScreenFrame.vue';
import { call } from '../common/host';
import { useJobs } from '../common/stores/jobs';
import { useOverview } from '../common/stores/overview';
import ComparisonCharts from './ComparisonCharts.vue';
import ComparisonHeader from './ComparisonHeader.vue';
import ComparisonNotes from './ComparisonNotes.vue';
import ComparisonTable from './ComparisonTable.vue';
import FoldTable from './FoldTable.vue';
import { usePlan } from './plan';
import PlanForm from './PlanForm.vue';
import { useCompare } from './store';
import WorkTable from './WorkTable.vue';

const [overview, store, form, jobs] = [useOverview(), useCompare(), usePlan(), useJobs()];
/** Labels given in a batch count too, so a library may have examples and no source. */
const hasDocuments = computed(() => overview.library.sources.length + overview.library.examples > 0);
</script>

<template>
  <ScreenFrame :title="$t('compare.title')">
    <template v-if="hasDocuments" #actions>
      <NButton
        type="primary"
        :disabled="!form.plan || jobs.has('compare')"
        @click="call('comparison.start', form.plan!)"
      >
        {{ $t('compare.start') }}
      </NButton>
    </template>
    <NeedsDocuments v-if="!hasDocuments" :icon="Scale" />
    <template v-else>
      <PlanForm />
      <JobProgress v-if="jobs.has('compare')" class="waiting" :job="jobs.ofKind('compare')!" />
      <div v-else-if="store.latest" class="results grow">
        <section>
          <ComparisonHeader :comparison="store.latest" />
          <ComparisonTable :comparison="store.latest" />
          <ComparisonNotes :comparison="store.latest" />
        </section>
        <WorkTable :comparison="store.latest" />
        <FoldTable :comparison="store.latest" />
        <ComparisonCharts :comparison="store.latest" />
      </div>
      <EmptyState v-else :icon="Scale" :title="$t('compare.empty')" :text="$t('compare.emptyText')" />
    </template>
  </ScreenFrame>
</template>

<style scoped>
.results {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 20px;
  align-content: start;
  padding: 14px 20px;
  overflow: auto;
}
.results > section:first-child {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
}
</style>
