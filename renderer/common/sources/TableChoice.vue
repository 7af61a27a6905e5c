<script setup lang="ts">
import { NSelect } from 'naive-ui';
import { computed, ref, watchEffect } from 'vue';
import { useI18n } from 'vue-i18n';
import type { SourceChoice, TablePreview } from '../../../shared/sources';
import { call } from '../host';

const props = defineProps<{ path: string; needsLabel: boolean; first: TablePreview }>();
const emit = defineEmits<{ choose: [choice: SourceChoice | undefined] }>();
const { t } = useI18n();
const table = ref(structuredClone(props.first));

/** Another sheet or header brings a new guess at the columns. */
async function reload(choice: SourceChoice): Promise<void> {
  table.value = (await call('library.preview', {
    path: props.path,
    needsLabel: props.needsLabel,
    choice,
  })) as TablePreview;
}

const columns = computed(() => {
  const { rows, headerRow } = table.value;
  return Array.from({ length: Math.max(...rows.map((row) => row.length)) }, (_, value) => ({
    value,
    label: rows[headerRow - 1]?.[value]?.trim() || t('sources.column', { n: value + 1 }),
  }));
});
const headerRows = computed(() => [
  { value: 0, label: t('sources.noHeader') },
  ...table.value.rows.map((_, i) => ({ value: i + 1, label: t('sources.row', { n: i + 1 }) })),
]);
const isLabel = (column: number): boolean => props.needsLabel && column === table.value.label;

watchEffect(() => {
  const { sheet, headerRow, label, texts } = table.value;
  const isWhole = texts.length && (!props.needsLabel || (label !== null && !texts.includes(label)));
  const labelColumn = props.needsLabel ? `#${label! + 1}` : undefined;
  emit(
    'choose',
    isWhole
      ? { sheet, headerRow, labelColumn, textColumns: texts.map((column) => `#${column + 1}`) }
      : undefined,
  );
});
</script>

<template>
  <div class="fields">
    <label v-if="table.sheets.length > 1" class="field">
      <span>{{ $t('sources.sheet') }}</span>
      <NSelect
        :value="table.sheet"
        :options="table.sheets.map((value) => ({ value, label: value }))"
        @update:value="(sheet: string) => reload({ sheet })"
      />
    </label>
    <label class="field">
      <span>{{ $t('sources.header') }}</span>
      <NSelect
        :value="table.headerRow"
        :options="headerRows"
        @update:value="(headerRow: number) => reload({ sheet: table.sheet, headerRow })"
      />
    </label>
    <label v-if="needsLabel" class="field">
      <span>{{ $t('sources.labelColumn') }}</span>
      <NSelect v-model:value="table.label" :options="columns" />
    </label>
    <label class="field wide">
      <span>{{ $t('sources.textColumns') }}</span>
      <NSelect
        v-model:value="table.texts"
        multiple
        :options="
          columns.map((column) => ({
            ...column,
            disabled: isLabel(column.value) && !table.texts.includes(column.value),
          }))
        "
      />
    </label>
  </div>
  <div class="scroller card" tabindex="0">
    <table class="table small">
      <tbody>
        <tr
          v-for="(row, i) in table.rows"
          :key="i"
          :class="{ muted: i + 1 < table.headerRow, header: i + 1 === table.headerRow }"
        >
          <td class="number muted">{{ i + 1 }}</td>
          <td
            v-for="{ value } in columns"
            :key="value"
            class="clip"
            :class="i + 1 >= table.headerRow && { label: isLabel(value), text: table.texts.includes(value) }"
          >
            {{ row[value] }}
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.fields {
  display: flex;
  gap: 12px;
  align-items: start;
}
.field {
  flex: 1;
}
.wide {
  flex: 2;
}
.scroller {
  height: 300px;
  margin-top: 14px;
  overflow: auto;
}
.table {
  --row: 28px;
}
td {
  max-width: 320px;
}
td.number {
  width: 1px;
}
.header {
  font-weight: 600;
}
.label {
  background: var(--warning-wash);
}
.text {
  background: var(--accent-wash);
}
</style>
