<script setup lang="ts">
import { FolderInput } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { computed, shallowRef } from 'vue';
import { SPREADSHEET_FORMATS } from '../../shared/documents';
import type { Batch } from '../../shared/library';
import ExportMenu from '../common/components/ExportMenu.vue';
import { useJobs } from '../common/stores/jobs';
import FilingDialog from './filing/FilingDialog.vue';
import { useClassify } from './store';

const props = defineProps<{ batch: Batch }>();
const [store, jobs] = [useClassify(), useJobs()];
const isFiling = shallowRef(false);
const canFile = computed(() => {
  const { counts, offline } = props.batch;
  return (
    counts.sure + counts.confirmed + counts.filed > 0 &&
    !offline &&
    !jobs.ofKind('file') &&
    !jobs.ofKind('classify')
  );
});
</script>

<template>
  <ExportMenu v-if="!store.waiting" :formats="SPREADSHEET_FORMATS" :on-choose="store.exportAs" />
  <NButton v-if="!batch.isTable" type="primary" :disabled="!canFile" @click="isFiling = true">
    <template #icon><FolderInput /></template>
    {{ $t('filing.start') }}
  </NButton>
  <FilingDialog v-if="isFiling" :batch="batch" @close="isFiling = false" />
</template>
