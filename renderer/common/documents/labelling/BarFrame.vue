<script setup lang="ts">
// The bar under a list or a group. When a key can do nothing, it says why for a moment.
import { onBeforeUnmount, ref } from 'vue';
import type { Refusal } from './review-keys';

const SHOWN_MILLISECONDS = 2500;

defineProps<{ label: string }>();
const refusal = ref<Refusal>();
let timer = 0;

/** Its answer tells the class finder to keep what was typed. */
function refuse(cause: Refusal): false {
  refusal.value = cause;
  clearTimeout(timer);
  timer = setTimeout(() => (refusal.value = undefined), SHOWN_MILLISECONDS);
  return false;
}
onBeforeUnmount(() => clearTimeout(timer));
defineExpose({ refuse });
</script>

<template>
  <div class="bar" role="toolbar" :aria-label="label">
    <slot />
    <div class="refusal" role="status">
      <p v-if="refusal" class="caution small">{{ $t(`edits.refusals.${refusal}`) }}</p>
    </div>
  </div>
</template>

<style scoped>
.bar {
  position: relative;
  display: flex;
  flex: none;
  flex-wrap: wrap;
  align-items: center;
  gap: 6px 8px;
  padding: 8px 12px;
  border-top: 1px solid var(--line);
  background: var(--panel);
}
.refusal {
  position: absolute;
  bottom: calc(100% + 8px);
  z-index: 1;
  pointer-events: none;
}
.caution {
  border: 1px solid currentColor;
  box-shadow: var(--shadow);
}
</style>
