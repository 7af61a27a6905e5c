<script setup lang="ts">
// The reading of scans in the background, while there are any to read.
import { NButton, NProgress } from 'naive-ui';
import { count } from '../common/format';
import { useScans } from '../common/stores/scans';

const scans = useScans();
</script>

<template>
  <div v-if="scans.state?.waiting" class="card scans">
    <strong class="clip">{{ $t(scans.isStopped ? 'scans.paused' : 'scans.reading') }}</strong>
    <NProgress
      :percentage="Math.round((100 * scans.state.done) / (scans.state.done + scans.state.waiting))"
      :show-indicator="false"
      :height="5"
      :processing="!scans.isStopped"
    />
    <div class="line">
      <span class="clip number small muted">{{ $t('scans.left', { n: count(scans.state.waiting) }) }}</span>
      <NButton text type="primary" size="tiny" @click="scans.pause(!scans.isStopped)">
        {{ $t(scans.isStopped ? 'scans.resume' : 'scans.pause') }}
      </NButton>
    </div>
  </div>
</template>

<style scoped>
.scans {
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
