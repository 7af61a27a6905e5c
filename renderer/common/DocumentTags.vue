<script setup lang="ts">
import { computed } from 'vue';
import type { DocumentRow } from '../../shared/library';
import { inHundred } from './format';

const props = defineProps<{ row: DocumentRow; confidenceOnly?: boolean }>();
const className = computed(() => props.row.predicted ?? props.row.label);
</script>

<template>
  <span v-if="row.reason" class="tag warning">{{ $t(`reasons.${row.reason}.name`) }}</span>
  <span v-else-if="className && !confidenceOnly" class="tag clip" :title="className">{{ className }}</span>
  <span v-if="row.confidence !== null" class="confidence number small muted" :title="$t('common.confidence')">
    {{ Math.min(99, inHundred(row.confidence)) }}%
  </span>
</template>

<style scoped>
.confidence {
  flex: none;
  width: 30px;
}
</style>
