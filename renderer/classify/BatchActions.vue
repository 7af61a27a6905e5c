<script setup lang="ts">
import { Download, FolderInput } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { computed, shallowRef } from 'vue';
import { SPREADSHEET_FORMATS } from '../../shared/documents';
import type { Batch } from '../../shared/library';
import ExportMenu from '../common/components/ExportMenu.vue';
import { useJobs } from '../common/stores/jobs';
import { exportBatch } from './export';
import ExportDialog from './ExportDialog.vue';
import FilingDialog from './filing/FilingDialog.vue';
import { useClassify } from './store';

const props = defineProps<{ batch: Batch }>();
const [store, jobs] = [useClassify(), useJobs()];
const isFiling = shallowRef(false);
const isExporting = shallowRef(false);
/** The way out is always open, and stands out once it is the next step. */
const isEarly = computed(() => props.batch.counts.unsure + props.batch.counts.unreadable > 0);
const canFile = computed(() => {
  const { counts, offline } = props.batch;
  return counts.sure + counts.confirmed + counts.filed > 0 && !offline && !jobs.has('file', 'classify');
});
</script>

<template>
  <ExportMenu
    v-if="!batch.isTable"
    :disabled="store.waiting > 0"
    :formats="SPREADSHEET_FORMATS"
    :on-choose="(format) => exportBatch(batch, format)"
  />
  <NButton
    v-if="batch.isTable"
    type="primary"
    :secondary="isEarly"
    :disabled="store.waiting > 0"
    @click="isExporting = true"
  >
    <template #icon><Download /></template>
    {{ $t('export.start') }}
  </NButton>
  <NButton v-else type="primary" :secondary="isEarly" :disabled="!canFile" @click="isFiling = true">
    <template #icon><FolderInput /></template>
    {{ $t('filing.start') }}
  </NButton>
  <ExportDialog v-if="isExporting" :batch="batch" @close="isExporting = false" />
  <FilingDialog v-if="isFiling" :batch="batch" @close="isFiling = false" />
</template>
