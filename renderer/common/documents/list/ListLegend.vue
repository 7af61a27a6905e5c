<script setup lang="ts">
// Under a list: what the signs mean that some rows in view have in place of a confidence.
import { Dices, TriangleAlert } from '@lucide/vue';
import { computed } from 'vue';
import type { Certainty } from '../certainty';

const props = defineProps<{ certainties: Certainty[]; hasUnfamiliar: boolean; hasDrawn: boolean }>();
const unproven = computed(() => props.certainties.find((certainty) => certainty.kind === 'unproven'));
</script>

<template>
  <dl v-if="unproven || hasUnfamiliar || hasDrawn" class="small muted">
    <template v-if="unproven">
      <dt>{{ $t('verdict.unproven') }}</dt>
      <dd>{{ $t('verdict.unprovenKey', { n: unproven.precision }) }}</dd>
    </template>
    <template v-if="hasUnfamiliar">
      <dt class="warned"><TriangleAlert :size="14" /></dt>
      <dd>{{ $t('verdict.unfamiliar') }}</dd>
    </template>
    <template v-if="hasDrawn">
      <dt><Dices :size="14" /></dt>
      <dd>{{ $t('review.drawn') }}</dd>
    </template>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0 8px;
  align-items: center;
  padding: 5px 12px;
  border-top: 1px solid var(--line);
}
dt {
  display: flex;
  justify-self: end;
  font-weight: 600;
}
</style>
