<script setup lang="ts">
// Above the first row of each part of a search's list.
import { NButton } from 'naive-ui';
import type { ListPart } from '../../../../shared/finding';
import { count } from '../../format';

defineProps<{ part: ListPart; onPick: () => unknown }>();
</script>

<template>
  <div class="heading small" role="presentation">
    <strong>{{ $t(`finding.matches.${part.match}`) }}</strong>
    <span class="grow muted">{{ count(part.documents) }}</span>
    <NButton text size="tiny" type="primary" @click="onPick" @keydown.enter.space.stop>{{
      $t('finding.select')
    }}</NButton>
  </div>
</template>

<style scoped>
.heading {
  gap: 8px;
  padding: 0 14px 0 12px;
  border-bottom: 1px solid var(--line-soft);
  background: var(--panel);
}
strong {
  font-weight: 600;
}
</style>
