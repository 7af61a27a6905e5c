<script setup lang="ts">
import { computed, useId, useTemplateRef, watch } from 'vue';
import type { DocumentQuery, DocumentRow, DocumentView } from '../../../../shared/library';
import CheckBox from '../../components/CheckBox.vue';
import VirtualList from '../../components/VirtualList.vue';
import { call } from '../../host';
import { plainCertainty, type Certainty, type CertaintyOf } from '../certainty';
import FieldColumns from '../fields/FieldColumns.vue';
import ListTotal from '../fields/ListTotal.vue';
import { useCursor } from './cursor';
import DocumentTags from './DocumentTags.vue';
import DocumentTitle from './DocumentTitle.vue';
import type { Counts } from './exporting';
import ListLegend from './ListLegend.vue';
import PartHeading from './PartHeading.vue';

const [ROW_HEIGHT, TABLE_ROW_HEIGHT] = [54, 34];

const props = defineProps<{
  query: DocumentQuery;
  emptyText: string;
  certaintyOf?: CertaintyOf;
  /** Given this, the list is a table of fields, whose header sorts it. */
  sortBy?: (order: DocumentView) => void;
}>();
const emit = defineEmits<{ select: [row: DocumentRow | undefined]; count: [counts: Counts] }>();
const picked = defineModel<ReadonlySet<number>>('picked', { required: true });

const list = useTemplateRef<{
  firstInView: number;
  reveal(index: number): void;
  rowsInView(): number;
}>('list');
/** The row where a selection made with Shift starts. Until Shift is held, that is the row being read. */
let anchor: number | undefined;
const { current, total, parts, isPending, rowAt, moveTo } = useCursor(
  () => props.query,
  (index) => {
    anchor = undefined;
    list.value?.reveal(index);
  },
  (row) => emit('select', row),
);
/** By the position of its first row. */
const partsAt = computed(() => {
  let first = 0;
  return new Map(parts.value?.map((part) => [(first += part.documents) - part.documents, part]));
});
const exact = computed(() =>
  parts.value ? (parts.value.find(({ match }) => match === 'exact')?.documents ?? 0) : (total.value ?? 0),
);
watch([total, exact], ([size = 0]) => emit('count', { exact: exact.value, loose: size - exact.value }));

const id = useId();
const rowHeight = computed(() => (props.sortBy ? TABLE_ROW_HEIGHT : ROW_HEIGHT));
const items = computed(() => ({ length: total.value ?? 0, at: (index: number) => ({ row: rowAt(index) }) }));
const frame = useTemplateRef<HTMLElement>('frame');
/** The rows that would be in view with no legend. Those truly in view depend on the legend, which could then flicker. */
const inView = computed(() => {
  const size = total.value ?? 0;
  const length = Math.min(size, Math.ceil((frame.value?.clientHeight ?? 0) / rowHeight.value));
  const first = Math.min(list.value?.firstInView ?? 0, size - length);
  return Array.from({ length }, (_, i) => rowAt(first + i) ?? []).flat();
});
const listsMistakes = computed(() => props.query.in === 'suspects' || props.query.in === 'results');
/** A sum of the whole library, contracts and tickets alike, means nothing. */
const isNarrowed = computed(() =>
  Object.entries(props.query).some(
    ([part, value]) => value !== undefined && !['in', 'sort', 'descending'].includes(part),
  ),
);
const certainty = (row: DocumentRow): Certainty => (props.certaintyOf ?? plainCertainty)(row);

async function pickRange(a: number, b: number, withLoose = true): Promise<void> {
  picked.value = new Set(
    await call('documents.ids', {
      query: props.query,
      from: Math.min(a, b),
      to: Math.max(a, b) + 1,
      withLoose,
    }),
  );
}

async function go(index: number, picksOnTheWay: boolean): Promise<void> {
  const from = anchor ?? current.value;
  moveTo(index);
  if (picksOnTheWay) await pickRange((anchor = from), current.value);
}

function toggle(index: number): void {
  const [next, row] = [new Set(picked.value), rowAt(index)];
  if (row && !next.delete(row.id)) next.add(row.id);
  picked.value = next;
}

async function onClick(index: number, event: MouseEvent, isOnBox = false): Promise<void> {
  if (!event.shiftKey && (isOnBox || event.ctrlKey || event.metaKey)) toggle(index);
  await go(index, event.shiftKey);
}

const pickAll = (): Promise<void> => pickRange(0, total.value ?? 0, false);

async function onKey(event: KeyboardEvent): Promise<void> {
  const page = list.value!.rowsInView();
  const step = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, Home: -Infinity, End: Infinity }[
    event.key
  ];
  const isAll = event.key.toLowerCase() === 'a' && (event.ctrlKey || event.metaKey);
  if (step === undefined && !isAll && event.key !== ' ' && event.key !== 'Escape') return;
  event.preventDefault();
  if (step !== undefined) await go(current.value + step, event.shiftKey);
  else if (isAll) await pickAll();
  else if (event.key === ' ') toggle(current.value);
  else picked.value = new Set();
}

defineExpose({ onKey, pickAll });
</script>

<template>
  <div ref="frame" class="column">
    <FieldColumns v-if="sortBy" :view="query" @sort="sortBy" />
    <VirtualList
      ref="list"
      :key="rowHeight"
      class="list grow"
      :class="{ picking: picked.size }"
      :items="items"
      :row-height="rowHeight"
      :headed="[...partsAt.keys()]"
      role="listbox"
      tabindex="0"
      aria-multiselectable="true"
      :aria-label="$t('common.documentList')"
      :aria-activedescendant="total ? `${id}-${current}` : undefined"
      @keydown="onKey"
    >
      <template #empty
        ><p v-if="total === 0" class="nothing">
          {{ isPending ? $t('finding.searching') : emptyText }}
        </p></template
      >
      <template #default="{ item: { row }, index }">
        <PartHeading
          v-if="partsAt.has(index)"
          :part="partsAt.get(index)!"
          :on-pick="() => pickRange(index, index + partsAt.get(index)!.documents - 1)"
        />
        <div
          :id="`${id}-${index}`"
          class="row"
          :class="{ current: index === current }"
          role="option"
          :aria-selected="picked.size ? Boolean(row && picked.has(row.id)) : index === current"
          :aria-posinset="index + 1"
          :aria-setsize="total"
          @click="onClick(index, $event)"
        >
          <template v-if="row">
            <CheckBox
              :state="picked.has(row.id)"
              :title="$t('edits.select')"
              @click.stop="onClick(index, $event, true)"
            />
            <FieldColumns v-if="sortBy" :row="row"
              ><DocumentTags :row="row" :certainty="certainty(row)"
            /></FieldColumns>
            <DocumentTitle v-else :row="row" :shows-mistake="listsMistakes" />
            <DocumentTags
              v-if="!sortBy"
              :row="row"
              :certainty="certainty(row)"
              :confidence-only="listsMistakes || query.in === 'cell'"
            />
          </template>
        </div>
      </template>
    </VirtualList>
    <ListLegend
      :certainties="inView.map(certainty)"
      :has-drawn="inView.some(({ isDrawn }) => isDrawn)"
      :has-unfamiliar="inView.some(({ familiar, decidedBy }) => !familiar && decidedBy !== 'person')"
    />
    <ListTotal v-if="query.in === 'library' && (sortBy || isNarrowed)" :query="query" />
  </div>
</template>

<style scoped>
.list {
  outline: none;
  user-select: none;
}
.columns + .list {
  scrollbar-gutter: stable;
}
.row {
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
</style>
