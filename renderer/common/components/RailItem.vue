<script setup lang="ts">
import { count } from '../format';

defineProps<{
  name: string;
  /** Undefined where it is not known yet, and null where nothing is counted. */
  size: number | undefined | null;
  current: boolean;
  title?: string;
  /** In pixels. */
  indent?: number;
  onChoose: () => unknown;
}>();
</script>

<template>
  <div class="line" :class="{ 'has-menu': $slots.menu }">
    <button class="item" :aria-current="current" @click="onChoose">
      <span class="grow clip" :title="title ?? name" :style="{ marginLeft: `${indent ?? 0}px` }">{{
        name
      }}</span>
      <slot />
      <span class="size number small muted">{{
        size === undefined ? '–' : size === null ? '' : count(size)
      }}</span>
    </button>
    <span v-if="$slots.menu" class="more"><slot name="menu" /></span>
  </div>
</template>

<style scoped>
.line {
  position: relative;
}
.item {
  gap: 6px;
}
.size {
  min-width: 18px;
}
/* The menu takes the place of the count, for the pointer and the keyboard alike. */
.more {
  position: absolute;
  top: 4px;
  right: 3px;
  display: flex;
  opacity: 0;
}
.has-menu:is(:hover, :has(.more :focus-visible)) .more {
  opacity: 1;
}
.has-menu:is(:hover, :has(.more :focus-visible)) .size {
  opacity: 0;
}
</style>
