<script setup lang="ts">
// Before a large filing that no answers have measured.
import { NButton } from 'naive-ui';
import { DRAWN_ON_REQUEST, LARGE_FILING } from '../../../shared/draws';
import type { Batch } from '../../../shared/library';
import { count } from '../../common/format';
import { checkAtRandom } from './draw';

/** `byModel` counts the files that the model decided. Rules need no measuring. */
const props = defineProps<{ batch: Batch; byModel: number }>();
const emit = defineEmits<{ accept: [] }>();

async function accept(): Promise<void> {
  await checkAtRandom(props.batch.id);
  emit('accept');
}
</script>

<template>
  <div
    v-if="batch.modelId && byModel >= LARGE_FILING.documents && batch.review.answers < LARGE_FILING.answers"
    class="offer actions"
  >
    <span class="grow">{{ $t('review.beforeFiling', { n: count(byModel) }) }}</span>
    <NButton size="small" type="primary" secondary @click="accept">{{
      $t('review.check', { n: DRAWN_ON_REQUEST })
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
