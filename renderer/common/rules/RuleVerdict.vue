<script setup lang="ts">
// The rules that a document matches, by class.
import { computed } from 'vue';
import { groupBy } from '../../../shared/group-by';
import type { ClassRule } from '../../../shared/rules/rules';
import { rulesInWords } from './words';

/** `isOverruled`: a person or a filing has settled its class. */
const props = defineProps<{ rules: ClassRule[]; isOverruled?: boolean }>();
const byClass = computed(() => [...groupBy(props.rules, ({ label }) => label)]);
const decides = computed(() => byClass.value.length === 1 && !props.isOverruled);
</script>

<template>
  <p v-for="[label, own] in byClass" :key="label" class="rule small">
    <span class="muted">{{ $t('rules.says') }}</span>
    <span class="tag clip" :class="decides ? 'accent' : 'guess'">{{ label }}</span>
    <span class="muted">{{ rulesInWords(own) }}</span>
  </p>
  <p v-if="byClass.length > 1 && !isOverruled" class="rule small">{{ $t('rules.conflictText') }}</p>
</template>

<style scoped>
.rule {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 6px 8px;
  margin-top: 8px;
}
</style>
