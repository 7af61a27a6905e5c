<script setup lang="ts">
import { computed } from 'vue';
import type { Mark } from './marks';

const props = defineProps<{ text: string; marks?: Mark[] }>();

const pieces = computed(() => {
  const found: { text: string; kind?: string }[] = [];
  let at = 0;
  for (const { start, end, isFor } of props.marks ?? []) {
    const kind = isFor === undefined ? 'hit' : isFor ? 'for' : 'against';
    found.push(
      { text: props.text.slice(at, start) },
      { text: props.text.slice(Math.max(at, start), end), kind },
    );
    at = end;
  }
  return [...found, { text: props.text.slice(at) }];
});
</script>

<template>
  <p>
    <component
      :is="kind ? 'mark' : 'span'"
      v-for="({ text: piece, kind }, i) in pieces"
      :key="i"
      :class="kind"
      >{{ piece }}</component
    >
  </p>
</template>
