<script setup lang="ts">
import { Check, Minus } from '@lucide/vue';

/** Only the look of a check box. Its parent takes the click and tells assistive tools the state. */
defineProps<{ state: boolean | 'mixed' }>();
</script>

<template>
  <span class="box" :class="{ on: state }">
    <component :is="state === 'mixed' ? Minus : Check" :size="12" :stroke-width="3" />
  </span>
</template>

<style scoped>
.box {
  display: grid;
  flex: none;
  place-items: center;
  width: 16px;
  height: 16px;
  border: 1px solid var(--muted);
  border-radius: 4px;
  color: transparent;
  opacity: 0.45;
  cursor: pointer;
}
.on {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--on-accent);
  opacity: 1;
}
</style>
