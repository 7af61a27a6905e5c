<script setup lang="ts">
import { ChevronDown, ChevronRight } from '@lucide/vue';

/** Folds and unfolds a branch of a tree. */
defineProps<{ name: string; isFolded: boolean }>();
</script>

<template>
  <button
    class="muted"
    :aria-expanded="!isFolded"
    :aria-label="$t(isFolded ? 'common.unfold' : 'common.fold', { name })"
  >
    <component :is="isFolded ? ChevronRight : ChevronDown" :size="14" />
  </button>
</template>

<style scoped>
button {
  display: grid;
  flex: none;
  place-items: center;
  width: 18px;
  height: 30px;
  outline-offset: -2px;
}
</style>
