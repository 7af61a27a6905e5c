<script setup lang="ts">
import { count } from './format';

defineProps<{ name: string; size: number; current: boolean }>();
</script>

<template>
  <button class="item" :aria-current="current">
    <span class="grow clip" :title="name">{{ name }}</span>
    <slot />
    <span class="number small muted">{{ count(size) }}</span>
  </button>
</template>
