<script setup lang="ts">
import { computed } from 'vue';
import type { WordReasons } from '../../shared/explanation';

const props = defineProps<{ text: string; marks: WordReasons['marks'] }>();

const pieces = computed(() => {
  const found: { text: string; kind?: 'for' | 'against' }[] = [];
  let at = 0;
  for (const { start, end, isFor } of props.marks) {
    found.push(
      { text: props.text.slice(at, start) },
      { text: props.text.slice(Math.max(at, start), end), kind: isFor ? 'for' : 'against' },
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
