<script setup lang="ts">
import { FolderInput } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { shownClass } from '../../../../shared/classes/class-paths';
import { call } from '../../host';
import { useJobs } from '../../stores/jobs';

const props = defineProps<{ documentId: number; label: string }>();
const jobs = useJobs();
const refile = (): Promise<unknown> => call('filings.refile', { documentId: props.documentId });
</script>

<template>
  <p class="caution small actions">
    <span class="grow">{{ $t('filing.misfiled') }}</span>
    <NButton size="tiny" :disabled="jobs.has('file')" @click="refile">
      <template #icon><FolderInput /></template>
      {{ $t('filing.refile', { label: shownClass(label) }) }}
    </NButton>
  </p>
</template>
