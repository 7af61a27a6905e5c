<script setup lang="ts">
import { NButton } from 'naive-ui';
import type { Component } from 'vue';

defineProps<{ icon: Component; label: string }>();
</script>

<template>
  <NButton quaternary size="tiny" :title="label" :aria-label="label">
    <template #icon><component :is="icon" /></template>
  </NButton>
</template>
