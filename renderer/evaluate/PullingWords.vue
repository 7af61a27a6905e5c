<script setup lang="ts">
import { computed } from 'vue';
import DocumentBody from '../common/documents/preview/DocumentBody.vue';
import KnnExplanation from '../common/documents/preview/KnnExplanation.vue';
import type { ShownDocument } from '../common/documents/preview/shown';
import { wordsOf } from '../common/documents/preview/words';
import WordSides from '../common/documents/preview/WordSides.vue';
import { call } from '../common/host';
import { useLatest } from '../common/latest';

const props = defineProps<{ modelId: number; document: ShownDocument; labels: (string | null)[] }>();
const loaded = useLatest(
  () => JSON.stringify([props.modelId, props.document.id, props.labels]),
  async () => ({
    id: props.document.id,
    ...(await call('explanations.between', {
      modelId: props.modelId,
      documentId: props.document.id,
      labels: props.labels.filter((label) => label !== null),
    })),
  }),
);
/** An answer may need a model fitted first. Meanwhile the previous document's words must not be shown. */
const found = computed(() => (loaded.value?.id === props.document.id ? loaded.value : undefined));
const words = computed(() => wordsOf(found.value));
</script>

<template>
  <p v-if="!found" class="finding small muted">{{ $t('evaluate.findingWords') }}</p>
  <dl v-else-if="words" class="pulls small"><WordSides :words="words" :label="found.label" /></dl>
  <KnnExplanation v-if="found && 'neighbours' in found.explanation" :explanation="found.explanation" />
  <DocumentBody :document="document" :marks="words?.marks" />
</template>

<style scoped>
.finding {
  margin-top: 8px;
}
</style>
