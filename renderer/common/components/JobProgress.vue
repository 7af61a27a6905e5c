<script setup lang="ts">
import { NButton, NProgress } from 'naive-ui';
import type { Job } from '../../../shared/jobs';
import { duration } from '../format';
import { call } from '../host';

defineProps<{ job: Job }>();
</script>

<template>
  <div class="job">
    <div class="line">
      <strong class="clip">{{ $t(`jobs.kinds.${job.kind}`, { name: job.subject }) }}</strong>
      <NButton quaternary size="tiny" @click="call('jobs.cancel', { jobId: job.id })">{{
        $t('common.cancel')
      }}</NButton>
    </div>
    <NProgress
      :key="job.phase"
      :percentage="Math.round(100 * job.fraction)"
      :show-indicator="false"
      :height="5"
      processing
    />
    <div class="line small muted">
      <span class="clip">{{
        $t(job.state === 'waiting' ? 'jobs.waiting' : `jobs.phases.${job.phase}`)
      }}</span>
      <span v-if="job.secondsLeft !== null" class="number">{{
        $t('jobs.left', { time: duration(Math.ceil(job.secondsLeft)) })
      }}</span>
    </div>
  </div>
</template>

<style scoped>
.job {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
}
.line {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 6px;
}
</style>
