<script setup lang="ts">
import { shallowRef } from 'vue';
import type { DocumentQuery, DocumentRow } from '../../shared/library';
import DocumentList from './DocumentList.vue';
import DocumentPreview from './DocumentPreview.vue';

defineProps<{ query: DocumentQuery; emptyText: string; stacked?: boolean }>();
const selected = shallowRef<DocumentRow>();
</script>

<template>
  <div class="browser" :class="{ stacked }">
    <DocumentList :query="query" :empty-text="emptyText" @select="selected = $event" />
    <DocumentPreview class="preview" :row="selected">
      <template v-if="$slots.default" #default="shown"><slot v-bind="shown" /></template>
    </DocumentPreview>
  </div>
</template>

<style scoped>
.browser {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
  min-width: 0;
  min-height: 0;
}
.preview {
  border-left: 1px solid var(--line);
}
.stacked {
  grid-template: minmax(0, 1fr) minmax(0, 2fr) / minmax(0, 1fr);
}
.stacked .preview {
  border-top: 1px solid var(--line);
  border-left: 0;
}
</style>
