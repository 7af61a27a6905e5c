<script setup lang="ts">
import { NCheckbox, NSelect } from 'naive-ui';
import { computed, shallowRef, watchEffect } from 'vue';
import { useI18n } from 'vue-i18n';
import { KEEP_WHOLE } from '../../../../shared/classes/label-sets';
import type { SourceChoice, TablePreview } from '../../../../shared/sources';
import { count, nameList } from '../../format';
import { call } from '../../host';
import TableOutcome from './TableOutcome.vue';

const props = defineProps<{ path: string; needsLabel: boolean; first: TablePreview }>();
const emit = defineEmits<{ choose: [choice: SourceChoice | undefined] }>();
const { t } = useI18n();
const table = shallowRef(props.first);
/** The request that is still out, while the counts on show are those of the choice before. */
const pending = shallowRef<SourceChoice>();

/** Undefined while cells are split where that is clear. */
const labelSeparator = shallowRef<string>();

/** Whatever the choice leaves out is guessed again. */
async function reload(choice: SourceChoice): Promise<void> {
  pending.value = choice;
  labelSeparator.value = choice.labelSeparator;
  try {
    const preview = await call('library.preview', { path: props.path, needsLabel: props.needsLabel, choice });
    if (pending.value === choice) table.value = preview as TablePreview;
  } finally {
    if (pending.value === choice) pending.value = undefined;
  }
}

const choice = computed((): SourceChoice => {
  const { sheet, headerRow, columns, label, subclasses, texts } = table.value;
  return {
    sheet,
    headerRow,
    labelColumn: label === null ? undefined : columns[label]!.name,
    subclassColumns: subclasses.length ? subclasses.map((column) => columns[column]!.name) : undefined,
    labelSeparator: labelSeparator.value,
    textColumns: texts.length ? texts.map((column) => columns[column]!.name) : undefined,
  };
});
const isWhole = computed(
  () => table.value.texts.length > 0 && (!props.needsLabel || table.value.labelled > 0),
);
watchEffect(() => emit('choose', isWhole.value && !pending.value ? choice.value : undefined));

/** The class's columns, from the top level down. */
function pickLevels(label: number, lower: number[]): void {
  const subclasses = lower.filter((column) => column !== label);
  const texts = table.value.texts.filter((column) => column !== label && !subclasses.includes(column));
  table.value = { ...table.value, label, subclasses, texts };
  void reload({ ...choice.value, labelSeparator: undefined });
}

/** One click overrules what was found, and the next goes back to it. */
function split(isWanted: boolean): void {
  const asked = isWanted ? table.value.splitting!.separators[0] : KEEP_WHOLE;
  void reload({ ...choice.value, labelSeparator: labelSeparator.value === undefined ? asked : undefined });
}

const splitText = computed(() => {
  const { rows = 0, separators = [] } = table.value.splitting ?? {};
  const marks = separators.map((mark) => (mark === '\n' ? '↵' : mark)).join(' ');
  if (!rows) return t('tables.split', { marks });
  return t(marks ? 'tables.splitDone' : 'tables.splitLists', { marks, n: count(rows) }, rows);
});

function pickTexts(texts: number[]): void {
  table.value = { ...table.value, texts };
  // With no text column named, a new guess would put back the one that was just taken out.
  if (texts.length) void reload(choice.value);
  else pending.value = undefined;
}

const options = computed(() =>
  table.value.columns.map(({ header, isHidden }, value) => {
    const name = header || t('tables.column', { n: value + 1 });
    return { value, label: isHidden ? t('tables.hidden', { name }) : name };
  }),
);
const isLabel = (column: number): boolean =>
  column === table.value.label || table.value.subclasses.includes(column);
/** A hidden column stays hidden until it is chosen. */
const shown = computed(() => {
  const { columns, texts } = table.value;
  return [...columns.keys()].filter((at) => !columns[at]!.isHidden || isLabel(at) || texts.includes(at));
});
const headerRows = computed(() => [
  { value: 0, label: t('tables.noHeader') },
  ...table.value.rows.map((_, i) => ({ value: i + 1, label: t('tables.row', { n: i + 1 }) })),
]);

/** What the table itself does not settle. */
const question = computed(() => {
  const { rivals, label, labelled, texts } = table.value;
  const ask = (what: string, among: number[]): string =>
    among.length
      ? t(`tables.which${what}`, { names: nameList(among.map((at) => options.value[at]!.label)) })
      : t(`tables.choose${what}`);
  if (props.needsLabel && label === null) return ask('Label', rivals.labels);
  if (!texts.length) return ask('Text', rivals.texts);
  if (props.needsLabel && !labelled && !pending.value) return t('tables.noLabels');
  return rivals.sheets ? t('tables.whichSheet') : undefined;
});
</script>

<template>
  <p v-if="question" class="caution" role="status">{{ question }}</p>
  <div class="fields">
    <label v-if="table.sheets.length > 1" class="field">
      <span>{{ $t('tables.sheet') }}</span>
      <NSelect
        :value="table.sheet"
        :options="table.sheets.map((value) => ({ value, label: value }))"
        @update:value="(sheet: string) => reload({ sheet })"
      />
    </label>
    <label class="field">
      <span>{{ $t('tables.header') }}</span>
      <NSelect
        :value="table.headerRow"
        :options="headerRows"
        @update:value="(headerRow: number) => reload({ sheet: table.sheet, headerRow })"
      />
    </label>
    <label v-if="needsLabel" class="field">
      <span>{{ $t('tables.labelColumn') }}</span>
      <NSelect
        :value="table.label"
        :options="options"
        :placeholder="$t('tables.labelPlaceholder')"
        :consistent-menu-width="false"
        @update:value="(label: number) => pickLevels(label, table.subclasses)"
      />
    </label>
    <label v-if="table.label !== null && options.length > 2" class="field">
      <span>{{ $t('tables.subclassColumns') }}</span>
      <NSelect
        :value="table.subclasses"
        multiple
        :options="options.filter(({ value }) => value !== table.label)"
        :placeholder="$t('tables.subclassPlaceholder')"
        :consistent-menu-width="false"
        @update:value="(lower: number[]) => pickLevels(table.label!, lower)"
      />
    </label>
    <label class="field wide">
      <span>{{ $t('tables.textColumns') }}</span>
      <NSelect
        :value="table.texts"
        multiple
        :options="options.map((option) => ({ ...option, disabled: isLabel(option.value) }))"
        :placeholder="$t('tables.textPlaceholder')"
        @update:value="pickTexts"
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
            v-for="column in shown"
            :key="column"
            class="clip"
            :class="
              i + 1 >= table.headerRow && { label: isLabel(column), text: table.texts.includes(column) }
            "
          >
            {{ row[column] }}
          </td>
        </tr>
      </tbody>
    </table>
  </div>
  <NCheckbox
    v-if="isWhole && table.splitting"
    class="split"
    :checked="table.splitting.rows > 0"
    :disabled="Boolean(pending)"
    :label="splitText"
    @update:checked="split"
  />
  <TableOutcome v-if="isWhole" :table="table" :class="{ waiting: pending }" />
</template>

<style scoped>
.caution {
  margin: 0 0 12px;
}
.fields {
  display: flex;
  gap: 12px;
  align-items: start;
}
.field {
  flex: 1;
  min-width: 0;
}
.wide {
  flex: 2;
}
.scroller {
  height: 260px;
  margin: 14px 0 12px;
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
.split {
  margin-bottom: 8px;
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
