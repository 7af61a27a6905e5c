<script setup lang="ts">
import { NButton } from 'naive-ui';
import type { Batch } from '../../../shared/library';
import { LARGE_FILING, SPOT_CHECK_SIZE } from '../../../shared/spot-check';
import { count } from '../../common/format';
import { isChecked, useSpotCheck } from './store';

defineProps<{ batch: Batch }>();
const emit = defineEmits<{ accept: [] }>();
const store = useSpotCheck();

async function accept(): Promise<void> {
  await store.start();
  emit('accept');
}
</script>

<template>
  <div v-if="batch.counts.sure >= LARGE_FILING && !isChecked(batch)" class="offer actions">
    <span class="grow">{{ $t('spotCheck.beforeFiling', { n: count(batch.counts.sure) }) }}</span>
    <NButton size="small" type="primary" secondary @click="accept">{{
      batch.spotCheck?.left ? $t('spotCheck.resume') : $t('spotCheck.start', { n: SPOT_CHECK_SIZE })
    }}</NButton>
  </div>
</template>

<style scoped>
.offer {
  margin: 8px 0;
  padding: 6px 8px 6px 12px;
  border-radius: 6px;
  background: var(--accent-wash);
}
</style>
