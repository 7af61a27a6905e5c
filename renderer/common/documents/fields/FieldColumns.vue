<script setup lang="ts">
// A row of a list that is shown as a table or, with no `row`, its header, whose buttons sort it.
import { ArrowDown, ArrowUp } from '@lucide/vue';
import type { DocumentRow, DocumentView, Sort } from '../../../../shared/library';
import { documentName } from '../../format';
import { fieldText } from './field-text';

const COLUMNS = ['date', 'title', 'number', 'parties', 'amount'] as const;

const props = defineProps<{ row?: DocumentRow; view?: DocumentView }>();
const emit = defineEmits<{ sort: [order: Pick<DocumentView, 'sort' | 'descending'>] }>();
const sortBy = (sort: Sort): void =>
  emit('sort', { sort, descending: props.view?.sort === sort && !props.view.descending });
</script>

<template>
  <div v-if="row" class="columns grow">
    <span class="name clip" :title="documentName(row)">{{
      (row.row && row.excerpt) || documentName(row)
    }}</span>
    <span
      v-for="name in COLUMNS"
      :key="name"
      class="small clip"
      :class="name"
      :title="fieldText(row.fields, name)"
      >{{ fieldText(row.fields, name) }}</span
    >
    <span class="class"><slot /></span>
  </div>
  <div v-else class="columns header small muted">
    <button
      v-for="name in ['name', ...COLUMNS, 'class'] as const"
      :key="name"
      :class="name"
      :aria-pressed="view?.sort === name"
      @click="sortBy(name)"
    >
      {{ $t(`lists.sorts.${name}`) }}
      <component :is="view.descending ? ArrowDown : ArrowUp" v-if="view?.sort === name" :size="12" />
    </button>
  </div>
</template>

<style scoped>
.columns {
  display: flex;
  gap: 12px;
  align-items: center;
  container-type: inline-size;
  font-variant-numeric: tabular-nums;
}
.columns > * {
  flex: 3 1 0;
  min-width: 0;
  text-align: left;
}
.columns > .date {
  flex: 0 0 70px;
}
.columns > .number {
  flex: 0 0 162px;
}
.columns > .amount {
  flex: 0 0 100px;
  justify-content: end;
  text-align: right;
}
.columns > .class {
  display: flex;
  flex: 0 0 96px;
  gap: 6px;
  align-items: center;
}
.class :deep(.tag) {
  max-width: none;
}
span.name {
  font-weight: 500;
}
.header {
  flex: none;
  /* It keeps the room of the list's scroll bar, so that the columns line up. */
  padding: 0 14px 0 38px;
  overflow: hidden;
  border-bottom: 1px solid var(--line);
  scrollbar-gutter: stable;
}
button {
  display: flex;
  gap: 2px;
  align-items: center;
  height: 30px;
  outline-offset: -2px;
}
button:hover,
button[aria-pressed='true'] {
  color: var(--accent);
}
/* In a narrow window the name stands for the title, and the preview has the number. */
@container (width < 800px) {
  .columns > .title,
  .columns > .number {
    display: none;
  }
}
</style>
