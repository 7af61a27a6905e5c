<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { confusionCells, isSameSet, labelsOf, predictedLabels } from '../../shared/classes/label-sets';
import type { DocumentQuery, DocumentRow } from '../../shared/library';
import DocumentBrowser from '../common/documents/DocumentBrowser.vue';
import type { ShownDocument } from '../common/documents/preview/shown';
import type { Suggestion } from '../common/documents/certainty';
import PullingWords from './PullingWords.vue';

/** Documents with both a label and a model's answer. Test documents are read-only, so that none is ever trained on. */
const props = defineProps<{
  query: DocumentQuery;
  modelId: number;
  emptyText: string;
  stacked?: boolean;
  readOnly?: boolean;
  /** The answers are those of a model that a later one has corrected, so they are not offered as labels. */
  isSuperseded?: boolean;
}>();
const { t } = useI18n();
const row = shallowRef<DocumentRow>();

const suggestions = computed((): Suggestion[] => {
  const { label, otherLabels, predicted, otherPredicted } = row.value ?? {};
  const differs = predicted && !isSameSet(labelsOf(row.value!), predictedLabels(row.value!));
  return [
    ...(label ? [{ label, otherLabels, note: t('evaluate.isRight') }] : []),
    ...(differs && !props.isSuperseded
      ? [{ label: predicted, otherLabels: otherPredicted, note: t('evaluate.relabel') }]
      : []),
  ];
});

/** The two classes whose words are marked: of several, the two that make the mistake. */
function pairOf(document: ShownDocument): (string | null)[] {
  const [cell] = confusionCells(labelsOf(document), predictedLabels(document));
  return cell ? [cell.actual, cell.predicted] : [document.label ?? null, document.predicted ?? null];
}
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
    <slot :document="document" />
    <PullingWords :model-id="modelId" :document="document" :labels="pairOf(document)" />
  </DocumentBrowser>
</template>
