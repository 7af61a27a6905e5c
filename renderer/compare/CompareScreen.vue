<script setup lang="ts">
import { Scale } from '@lucide/vue';
import { NButton } from 'naive-ui';
import EmptyState from '../common/components/EmptyState.vue';
import JobProgress from '../common/components/JobProgress.vue';
import NeedsDocuments from '../common/components/NeedsDocuments.vue';
import ScreenFrame from '../common/components/ScreenFrame.vue';
import { useJobs } from '../common/stores/jobs';
import { useOverview } from '../common/stores/overview';
import ComparisonCharts from './ComparisonCharts.vue';
import ComparisonTable from './ComparisonTable.vue';
import FoldTable from './FoldTable.vue';
import PlanForm from './PlanForm.vue';
import { useCompare } from './store';

const overview = useOverview();
const store = useCompare();
const jobs = useJobs();
</script>

<template>
  <ScreenFrame :title="$t('compare.title')">
    <template v-if="overview.library.sources.length" #actions>
      <NButton
        type="primary"
        :disabled="
          !store.methods.length || !store.split || store.sweep.refused !== undefined || jobs.has('compare')
        "
        @click="store.start"
      >
        {{ $t('compare.start') }}
      </NButton>
    </template>
    <NeedsDocuments v-if="!overview.library.sources.length" :icon="Scale" />
    <template v-else>
      <PlanForm />
      <JobProgress v-if="jobs.has('compare')" class="waiting" :job="jobs.ofKind('compare')!" />
      <div v-else-if="store.latest" class="results grow">
        <ComparisonTable :comparison="store.latest" />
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
</style>
