<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue';
import { computed } from 'vue';
import type { DocumentRow } from '../../shared/library';
import { confidence } from './format';

const props = defineProps<{ row: DocumentRow; confidenceOnly?: boolean }>();
const className = computed(() => props.row.predicted ?? props.row.label);
</script>

<template>
  <span v-if="row.reason" class="tag warning">{{ $t(`reasons.${row.reason}.name`) }}</span>
  <span v-else-if="className && !confidenceOnly" class="tag clip" :title="className">{{ className }}</span>
  <span
    v-if="row.confidence !== null && row.familiar"
    class="confidence number small muted"
    :title="$t('common.confidence')"
  >
    {{ confidence(row.confidence) }}
  </span>
  <span v-if="!row.familiar" class="confidence unfamiliar" :title="$t('common.unfamiliar')"
    ><TriangleAlert :size="14"
  /></span>
</template>

<style scoped>
.confidence {
  flex: none;
  width: 30px;
}
.unfamiliar {
  display: flex;
  justify-content: end;
  color: var(--warning);
}
</style>
