<script setup lang="ts">
import { computed, shallowRef, useTemplateRef, watch } from 'vue';
import type { DocumentQuery, DocumentRow, DocumentView } from '../../../shared/library';
import CheckBox from '../components/CheckBox.vue';
import type { Edit } from './edits';
import LabelBar from './labelling/LabelBar.vue';
import { useReviewKeys } from './labelling/review-keys';
import DocumentList from './list/DocumentList.vue';
import { exportActions, type Counts } from './list/exporting';
import DocumentPreview from './preview/DocumentPreview.vue';
import type { CertaintyOf, Suggestion } from './certainty';

const props = defineProps<{
  query: DocumentQuery;
  emptyText: string;
  suggestions?: Suggestion[];
  certaintyOf?: CertaintyOf;
  /** For a side panel. */
  stacked?: boolean;
  /** Puts the keyboard in the label bar, ready for the first key, unless another field has it. */
  reviews?: boolean;
  readOnly?: boolean;
  /** Given this, the list is a table of fields, above the preview. */
  sortBy?: (order: DocumentView) => void;
}>();
const emit = defineEmits<{
  select: [row: DocumentRow | undefined];
  /** `total` leaves out a search's loose matches. */
  count: [total: number, counts: Counts];
}>();

type KeyTaker = { onKey(event: KeyboardEvent): Promise<void> };
const list = useTemplateRef<KeyTaker & { pickAll(): Promise<void> }>('list');
const bar = useTemplateRef<
  KeyTaker & { focus(): void; onIdleKey: KeyTaker['onKey']; apply(edit: Edit): unknown }
>('bar');
const selected = shallowRef<DocumentRow>();
/** The document in the preview. Keys label only this one, never one that is still loading. */
const shownId = shallowRef<number>();
const counts = shallowRef<Counts>({ exact: 0, loose: 0 });
const total = computed(() => counts.value.exact);
const picked = shallowRef<ReadonlySet<number>>(new Set());
const queryKey = computed(() => JSON.stringify(props.query));
/** The class that a model gave the document being read, which Enter can confirm. */
const unconfirmed = computed(() => {
  const label = selected.value?.predicted ?? (selected.value?.label ? null : selected.value?.filedAs);
  return label ? [{ label, otherLabels: selected.value?.otherPredicted }] : [];
});
const pickedAll = computed(() => picked.value.size > 0 && (picked.value.size === total.value || 'mixed'));

watch(selected, (row) => emit('select', row));
watch(counts, (now) => emit('count', now.exact, now));
watch(queryKey, () => (picked.value = new Set()));
watch(
  [bar, () => props.reviews],
  ([shown, reviews]) => reviews && !(document.activeElement instanceof HTMLInputElement) && shown?.focus(),
  { flush: 'post' },
);
useReviewKeys(
  () => props.reviews,
  () => bar.value?.focus(),
  (event) => bar.value?.onIdleKey(event),
);

defineExpose({ apply: (edit: Edit) => bar.value?.apply(edit) });
</script>

<template>
  <div class="column">
    <div class="halves" :class="{ stacked, tabled: sortBy }">
      <div class="column">
        <div v-if="$slots.tools" class="tools">
          <button
            role="checkbox"
            :aria-checked="pickedAll"
            :aria-label="$t('edits.selectAll')"
            :title="$t('edits.selectAll')"
            @click="picked.size ? (picked = new Set()) : list!.pickAll()"
          >
            <CheckBox :state="pickedAll" />
          </button>
          <slot name="tools" />
        </div>
        <slot name="notice" :total="total" />
        <DocumentList
          ref="list"
          v-model:picked="picked"
          :query="query"
          :empty-text="emptyText"
          :certainty-of="certaintyOf"
          :sort-by="sortBy"
          @select="selected = $event"
          @count="counts = $event"
          @keydown="bar?.onKey($event)"
        />
      </div>
      <DocumentPreview
        class="preview"
        :certainty-of="certaintyOf"
        :row="selected"
        :search="query.search"
        @show="shownId = $event"
      >
        <template v-if="$slots.default" #default="shown"><slot v-bind="shown" /></template>
      </DocumentPreview>
    </div>
    <LabelBar
      v-if="total + counts.loose && !readOnly"
      ref="bar"
      v-model:picked="picked"
      :row="selected?.id === shownId ? selected : undefined"
      :suggestions="suggestions ?? unconfirmed"
      :certainty="selected && certaintyOf?.(selected)"
      :on-list-key="(event) => list!.onKey(event)"
      :steps-on="query.in === 'cell' || query.in === 'results'"
      :list-actions="exportActions(query, counts)"
      :on-pick-all="() => list!.pickAll()"
    />
  </div>
</template>

<style scoped>
.halves:not(.stacked) {
  grid-template-columns: minmax(300px, 5fr) minmax(0, 6fr);
}
.tools {
  gap: 4px;
  padding-inline: 12px 8px;
}
[role='checkbox'] {
  margin-right: 6px;
}
.preview {
  border-left: 1px solid var(--line);
}
.halves.tabled {
  grid-template: minmax(0, 2fr) minmax(0, 1fr) / minmax(0, 1fr);
}
.tabled .preview {
  border-top: 1px solid var(--line);
  border-left: 0;
}
:is(.stacked, .tabled) :deep(.reading) {
  padding: 10px 16px;
}
/* A side panel has its list above the document where the window is tall, and beside it where it is not. */
@media (height >= 900px) {
  .stacked {
    grid-template: minmax(0, 1fr) minmax(0, 2fr) / minmax(0, 1fr);
  }
  .stacked .preview {
    border-top: 1px solid var(--line);
    border-left: 0;
  }
}
@media (height < 900px) {
  .stacked {
    grid-template-columns: minmax(0, 4fr) minmax(0, 5fr);
  }
  .stacked :deep(.path) {
    display: none;
  }
  :global(aside.side:has(.stacked)) {
    width: 60%;
  }
}
</style>
