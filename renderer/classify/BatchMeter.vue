<script setup lang="ts">
// A bar of a batch's documents by status. `waiting` ones have none yet.
import type { Batch } from '../../shared/library';
import { count } from '../common/format';

/** The parts of the bar, from the most settled to the least. */
const PARTS = ['filed', 'confirmed', 'sure', 'unsure', 'unreadable'] as const;

defineProps<{ counts: Batch['counts']; waiting: number }>();
</script>

<template>
  <div class="meter" aria-hidden="true">
    <span
      v-for="part in PARTS.filter((name) => counts[name])"
      :key="part"
      :class="part"
      :style="{ flexGrow: counts[part] }"
      :title="`${$t(`classify.${part}.name`)} ${count(counts[part])}`"
    ></span>
    <span v-if="waiting" :style="{ flexGrow: waiting }"></span>
  </div>
</template>

<style scoped>
.meter {
  display: flex;
  flex: 1 0 40px;
  gap: 2px;
  max-width: 280px;
  height: 6px;
  margin-right: auto;
  overflow: hidden;
  border-radius: 3px;
}
.meter span {
  min-width: 3px;
  background: var(--line-soft);
}
.meter :is(.filed, .confirmed, .sure) {
  background: var(--accent);
}
.meter .sure {
  opacity: 0.6;
}
.meter .unsure {
  background: var(--muted);
  opacity: 0.35;
}
.meter .unreadable {
  background: var(--warning);
}
</style>
