<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { useI18n } from 'vue-i18n';
import type { DocumentQuery, DocumentRow } from '../../shared/library';
import DocumentBrowser from '../common/documents/DocumentBrowser.vue';
import PullingWords from './PullingWords.vue';

/** Documents with both a label and a model's answer. Test documents are read-only, so that none is ever trained on. */
defineProps<{
  query: DocumentQuery;
  modelId: number;
  emptyText: string;
  stacked?: boolean;
  readOnly?: boolean;
}>();
const { t } = useI18n();
const row = shallowRef<DocumentRow>();

const suggestions = computed(() => {
  const { label, predicted } = row.value ?? {};
  return [
    ...(label ? [{ label, note: t('evaluate.isRight') }] : []),
    ...(predicted && predicted !== label ? [{ label: predicted, note: t('evaluate.relabel') }] : []),
  ];
});
</script>

<template>
  <DocumentBrowser
    v-slot="{ document }"
    :query="query"
    :empty-text="emptyText"
    :stacked="stacked"
    :read-only="readOnly"
    :suggestions="suggestions"
    @select="row = $event"
  >
    <PullingWords :model-id="modelId" :document="document" :labels="[document.label, document.predicted]" />
  </DocumentBrowser>
</template>
