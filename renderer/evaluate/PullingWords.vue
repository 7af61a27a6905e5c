<script setup lang="ts">
import { computed } from 'vue';
import DocumentBody from '../common/documents/preview/DocumentBody.vue';
import KnnExplanation from '../common/documents/preview/KnnExplanation.vue';
import type { ShownDocument } from '../common/documents/preview/shown';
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
/** The first answer for a fold takes a fit, and the last document's words must not stand in for it. */
const found = computed(() => (loaded.value?.id === props.document.id ? loaded.value : undefined));
const words = computed(() =>
  found.value && 'rival' in found.value.explanation ? found.value.explanation : undefined,
);
const sides = computed(() =>
  words.value
    ? [
        { kind: 'for', label: found.value!.label, list: words.value.wordsFor },
        { kind: 'against', label: words.value.rival, list: words.value.wordsAgainst },
      ].filter(({ list }) => list.length)
    : [],
);
</script>

<template>
  <p v-if="!found" class="pulls small muted">{{ $t('evaluate.findingWords') }}</p>
  <dl v-else class="pulls small">
    <template v-for="{ kind, label, list } in sides" :key="kind">
      <dt class="clip" :title="label">{{ $t('explanation.against', { rival: label }) }}</dt>
      <dd class="chips">
        <mark v-for="{ word } in list" :key="word" :class="kind">{{ word }}</mark>
      </dd>
    </template>
  </dl>
  <KnnExplanation v-if="found && 'neighbours' in found.explanation" :explanation="found.explanation" />
  <DocumentBody :document="document" :marks="words?.marks" />
</template>
