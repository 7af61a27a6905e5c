<script setup lang="ts">
import { computed, onBeforeUnmount, onMounted, ref, useId, useTemplateRef, watch, watchEffect } from 'vue';
import type { DocumentQuery, DocumentRow } from '../../shared/library';
import { useDocumentPages } from './document-pages';
import DocumentTags from './DocumentTags.vue';
import { documentName } from './format';

const ROW_HEIGHT = 54;
const SPARE_ROWS = 6;

const props = defineProps<{ query: DocumentQuery; emptyText: string }>();
const emit = defineEmits<{ select: [row: DocumentRow | undefined] }>();

const { total, rowAt } = useDocumentPages(() => props.query);
const viewport = useTemplateRef('viewport');
const id = useId();
const current = ref(0);
const top = ref(0);
const height = ref(0);

const resizes = new ResizeObserver(([entry]) => (height.value = entry!.contentRect.height));
onMounted(() => resizes.observe(viewport.value!));
onBeforeUnmount(() => resizes.disconnect());

const visible = computed(() => {
  const first = Math.max(0, Math.floor(top.value / ROW_HEIGHT) - SPARE_ROWS);
  const end = Math.min(total.value ?? 0, Math.ceil((top.value + height.value) / ROW_HEIGHT) + SPARE_ROWS);
  return Array.from({ length: end - first }, (_, i) => ({ index: first + i, row: rowAt(first + i) }));
});

function moveTo(index: number): void {
  current.value = Math.max(0, Math.min(index, (total.value ?? 1) - 1));
  const rowTop = current.value * ROW_HEIGHT;
  viewport.value!.scrollTop = Math.min(rowTop, Math.max(top.value, rowTop + ROW_HEIGHT - height.value));
}

function onKey(event: KeyboardEvent): void {
  const page = Math.floor(height.value / ROW_HEIGHT);
  const step = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, Home: -Infinity, End: Infinity }[
    event.key
  ];
  if (step === undefined) return;
  event.preventDefault();
  moveTo(current.value + step);
}

watch(
  () => JSON.stringify(props.query),
  () => moveTo(0),
);
watch(total, () => moveTo(current.value));
watchEffect(() => emit('select', total.value ? rowAt(current.value) : undefined));
</script>

<template>
  <div
    ref="viewport"
    class="list"
    role="listbox"
    tabindex="0"
    :aria-label="$t('common.documentList')"
    :aria-activedescendant="total ? `${id}-${current}` : undefined"
    @scroll="top = viewport!.scrollTop"
    @keydown="onKey"
  >
    <p v-if="total === 0" class="none muted">{{ emptyText }}</p>
    <div :style="{ height: `${(total ?? 0) * ROW_HEIGHT}px` }">
      <div
        v-for="{ index, row } in visible"
        :id="`${id}-${index}`"
        :key="index"
        class="row"
        role="option"
        :aria-selected="index === current"
        :aria-posinset="index + 1"
        :aria-setsize="total"
        :style="{ top: `${index * ROW_HEIGHT}px`, height: `${ROW_HEIGHT}px` }"
        @click="current = index"
      >
        <template v-if="row">
          <div class="words">
            <div class="name clip">
              {{ documentName(row) }}
            </div>
            <div class="small muted clip">
              {{ row.reason ? $t(`reasons.${row.reason}.help`) : row.excerpt }}
            </div>
          </div>
          <DocumentTags :row="row" :confidence-only="query.in === 'cell'" />
        </template>
      </div>
    </div>
  </div>
</template>

<style scoped>
.list {
  position: relative;
  overflow: hidden auto;
  min-height: 0;
  outline: none;
}
.row {
  position: absolute;
  inset-inline: 0;
  display: flex;
  align-items: center;
  gap: 12px;
  padding: 0 16px;
  border-bottom: 1px solid var(--line-soft);
  cursor: default;
}
.row:hover {
  background: var(--hover);
}
.row[aria-selected='true'] {
  background: var(--accent-wash);
}
.list:focus-visible .row[aria-selected='true'] {
  outline: 2px solid var(--accent);
  outline-offset: -2px;
}
.words {
  flex: 1;
  min-width: 0;
}
.name {
  font-weight: 500;
}
.none {
  padding: 48px 24px;
  text-align: center;
}
</style>
