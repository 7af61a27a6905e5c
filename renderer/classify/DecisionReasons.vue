<script setup lang="ts">
import { call } from '../common/host';
import { useLatest } from '../common/latest';
import KnnReasons from './KnnReasons.vue';
import { useClassify } from './store';

const props = defineProps<{ modelId: number; documentId: number }>();
const store = useClassify();
const explanation = useLatest(
  () => ({ ...props }),
  (input) => call('models.explain', input),
);
</script>

<template>
  <details
    v-if="explanation"
    :open="store.showsReasons"
    @toggle="store.showsReasons = ($event.target as HTMLDetailsElement).open"
  >
    <summary class="small">{{ $t('reasoning.knn') }}</summary>
    <KnnReasons :explanation="explanation" />
  </details>
</template>

<style scoped>
details {
  margin-top: 10px;
}
</style>
