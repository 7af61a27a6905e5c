<script setup lang="ts">
// Rows of a `.pulls` list: the words that point to a class, and those that point to its rival.
import type { WordExplanation } from '../../../../shared/explanation';
import { sidesOf } from './words';

defineProps<{ words: WordExplanation; label: string }>();
</script>

<template>
  <template v-for="side in sidesOf(words, label)" :key="side.kind">
    <dt class="clip" :title="side.label">{{ $t('explanation.towards', { label: side.label }) }}</dt>
    <dd class="chips">
      <mark v-for="word in side.words" :key="word" :class="side.kind">{{ word }}</mark>
    </dd>
  </template>
</template>
