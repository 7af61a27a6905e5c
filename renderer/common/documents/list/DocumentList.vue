<script setup lang="ts">
import { computed, ref, useId, useTemplateRef, watch } from 'vue';
import { explanationOf } from '../../../../shared/documents';
import type { DocumentQuery, DocumentRow } from '../../../../shared/library';
import CheckBox from '../../components/CheckBox.vue';
import { documentName } from '../../format';
import { call } from '../../host';
import { useEdits } from '../edits';
import MarkedText from '../MarkedText.vue';
import { plainStanding, type StandingOf } from '../standing';
import { useVirtualRows } from '../virtual-rows';
import { useDocumentPages } from './document-pages';
import DocumentTags from './DocumentTags.vue';

const ROW_HEIGHT = 54;

const props = defineProps<{
  query: DocumentQuery;
  emptyText: string;
  standingOf?: StandingOf;
}>();
const emit = defineEmits<{ select: [row: DocumentRow | undefined]; count: [total: number] }>();
const picked = defineModel<ReadonlySet<number>>('picked', { required: true });

const current = ref(0);
const { total, rowAt, indexOf, seek } = useDocumentPages(
  () => props.query,
  () => current.value,
);
const box = useTemplateRef<HTMLElement>('box');
const { shown, reveal } = useVirtualRows(box, ROW_HEIGHT, () => total.value ?? 0);
const visible = computed(() => shown.value.map((index) => ({ index, row: rowAt(index) })));
const id = useId();
const edits = useEdits();
/** The row where a selection made with Shift starts. */
let anchor = 0;
/** The document being read. The cursor follows it when rows are added above it, so the next key labels the right one. */
let readingId: number | undefined;

function moveTo(index: number, keepsAnchor = false): void {
  current.value = Math.max(0, Math.min(index, (total.value ?? 1) - 1));
  readingId = undefined;
  if (!keepsAnchor) anchor = current.value;
  reveal(current.value);
}

async function pickRange(a: number, b: number): Promise<void> {
  picked.value = new Set(
    await call('documents.ids', { query: props.query, from: Math.min(a, b), to: Math.max(a, b) + 1 }),
  );
}

function toggle(index: number): void {
  const [next, row] = [new Set(picked.value), rowAt(index)];
  if (row && !next.delete(row.id)) next.add(row.id);
  picked.value = next;
}

async function onClick(
  index: number,
  { shiftKey, ctrlKey, metaKey }: MouseEvent,
  isOnBox = false,
): Promise<void> {
  moveTo(index, shiftKey);
  if (shiftKey) await pickRange(anchor, index);
  else if (isOnBox || ctrlKey || metaKey) toggle(index);
}

const pickAll = (): Promise<void> => pickRange(0, total.value ?? 0);

async function onKey(event: KeyboardEvent): Promise<void> {
  const page = Math.floor(box.value!.clientHeight / ROW_HEIGHT);
  const step = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, Home: -Infinity, End: Infinity }[
    event.key
  ];
  const isAll = event.key.toLowerCase() === 'a' && (event.ctrlKey || event.metaKey);
  if (step === undefined && !isAll && event.key !== ' ' && event.key !== 'Escape') return;
  event.preventDefault();
  if (step !== undefined) {
    moveTo(current.value + step, event.shiftKey);
    if (event.shiftKey) await pickRange(anchor, current.value);
  } else if (isAll) await pickAll();
  else if (event.key === ' ') toggle(current.value);
  else picked.value = new Set();
}

watch(
  () => JSON.stringify(props.query),
  () => moveTo(0),
);
watch(
  () => edits.count,
  () => (readingId = undefined),
);
watch(
  () => edits.undone,
  async (undone) => {
    const position = await seek(undone!.documentId);
    if (position >= 0) moveTo(position);
  },
);
watch(total, (size = 0) => {
  emit('count', size);
  if (current.value >= size) moveTo(size - 1);
});
watch(
  () => (total.value ? rowAt(current.value) : undefined),
  (row) => {
    const movedTo = readingId === undefined || row?.id === readingId ? -1 : indexOf(readingId);
    if (movedTo >= 0) return moveTo(movedTo);
    readingId = row?.id;
    emit('select', row);
  },
  { immediate: true },
);

defineExpose({ onKey, pickAll });
</script>

<template>
  <div
    ref="box"
    class="list"
    :class="{ picking: picked.size }"
    role="listbox"
    tabindex="0"
    aria-multiselectable="true"
    :aria-label="$t('common.documentList')"
    :aria-activedescendant="total ? `${id}-${current}` : undefined"
    @keydown="onKey"
  >
    <p v-if="total === 0" class="none muted">{{ emptyText }}</p>
    <div :style="{ height: `${(total ?? 0) * ROW_HEIGHT}px` }">
      <div
        v-for="{ index, row } in visible"
        :id="`${id}-${index}`"
        :key="index"
        class="row"
        :class="{ current: index === current }"
        role="option"
        :aria-selected="picked.size ? Boolean(row && picked.has(row.id)) : index === current"
        :aria-posinset="index + 1"
        :aria-setsize="total"
        :style="{ top: `${index * ROW_HEIGHT}px`, height: `${ROW_HEIGHT}px` }"
        @click="onClick(index, $event)"
      >
        <template v-if="row">
          <CheckBox
            :state="picked.has(row.id)"
            :title="$t('edits.select')"
            @click.stop="onClick(index, $event, true)"
          />
          <div v-if="row.row && row.excerpt" class="grow">
            <MarkedText class="name clip" :text="row.excerpt" :marks="row.hits?.excerpt" />
            <p class="small muted clip">
              {{
                [$t('tables.row', { n: row.row }), ...(row.cells?.length ? row.cells : [row.name])].join(
                  ' · ',
                )
              }}
            </p>
          </div>
          <div v-else class="grow">
            <MarkedText class="name clip" :text="documentName(row)" :marks="row.row ? [] : row.hits?.name" />
            <MarkedText
              class="small muted clip"
              :text="row.reason ? $t(`unreadable.${explanationOf(row.name, row.reason)}.help`) : row.excerpt!"
              :marks="row.hits?.excerpt"
            />
          </div>
          <DocumentTags
            :row="row"
            :standing="(standingOf ?? plainStanding)(row)"
            :confidence-only="query.in === 'cell'"
            :shows-both="query.in === 'suspects' || query.in === 'results'"
          />
        </template>
      </div>
    </div>
  </div>
</template>

<style scoped>
.list {
  position: relative;
  flex: 1;
  overflow: hidden auto;
  min-height: 0;
  outline: none;
  user-select: none;
}
.row {
  position: absolute;
  inset-inline: 0;
  display: flex;
  align-items: center;
  gap: 10px;
  padding: 0 14px 0 12px;
  border-bottom: 1px solid var(--line-soft);
  cursor: default;
}
.row:hover {
  background: var(--hover);
}
.row[aria-selected='true'] {
  background: var(--accent-wash);
}
.list:focus-visible .current,
.picking .current {
  outline: 2px solid var(--accent);
  outline-offset: -2px;
}
.name {
  font-weight: 500;
}
.none {
  padding: 48px 24px;
  text-align: center;
}
</style>
