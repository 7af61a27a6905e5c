<script setup lang="ts">
import { NCheckbox, NSelect } from 'naive-ui';
import { computed, watchEffect } from 'vue';
import { useI18n } from 'vue-i18n';
import type { SourceChoice, TablePreview } from '../../../../shared/sources';
import { count, nameList } from '../../format';
import { useTableReading } from './reading';
import TableOutcome from './TableOutcome.vue';
import TableSample from './TableSample.vue';

const props = defineProps<{ path: string; needsLabel: boolean; first: TablePreview }>();
const emit = defineEmits<{ choose: [choice: SourceChoice | undefined] }>();
const { t } = useI18n();
const { table, choice, isPending, isLabel, pickSheets, pickHeader, pickLevels, pickTexts, split } =
  useTableReading(props);

const isWhole = computed(
  () =>
    !table.value.rivals.odd &&
    table.value.texts.length > 0 &&
    (!props.needsLabel || table.value.labelled > 0),
);
watchEffect(() => emit('choose', isWhole.value && !isPending.value ? choice.value : undefined));

const splitText = computed(() => {
  const { rows = 0, separators = [] } = table.value.splitting ?? {};
  const marks = separators.map((mark) => (mark === '\n' ? '↵' : mark)).join(' ');
  if (!rows) return t('tables.split', { marks });
  return t(marks ? 'tables.splitDone' : 'tables.splitLists', { marks, n: count(rows) }, rows);
});

const options = computed(() =>
  table.value.columns.map(({ header, isHidden }, value) => {
    const name = header || t('tables.column', { n: value + 1 });
    return { value, label: isHidden ? t('tables.hidden', { name }) : name };
  }),
);
const levels = computed(() => {
  const { label, subclasses } = table.value;
  return label === null ? [] : [label, ...subclasses].map((at) => options.value[at]!.label);
});
const headerRows = computed(() => [
  { value: 0, label: t('tables.noHeader') },
  ...table.value.rows.map((_, i) => ({ value: i + 1, label: t('tables.row', { n: i + 1 }) })),
]);

/** What the person must still answer, if anything. */
const question = computed(() => {
  const { rivals, label, labelled, texts } = table.value;
  const ask = (what: string, among: number[]): string =>
    among.length
      ? t(`tables.which${what}`, { names: nameList(among.map((at) => options.value[at]!.label)) })
      : t(`tables.choose${what}`);
  if (props.needsLabel && label === null) return ask('Label', rivals.labels);
  if (!texts.length) return ask('Text', rivals.texts);
  if (rivals.odd) return t('tables.oddSheet', { name: rivals.odd });
  if (props.needsLabel && !labelled && !isPending.value) return t('tables.noLabels');
  return rivals.sheets ? t('tables.whichSheet') : undefined;
});
</script>

<template>
  <p v-if="question" class="caution" role="status">{{ question }}</p>
  <p v-else-if="levels.length > 1" class="levels muted" role="status">
    {{ $t('tables.levels', { names: nameList(levels) }) }}
  </p>
  <label v-if="table.sheets.length > 1" class="field sheets">
    <span>{{ $t('tables.sheets') }}</span>
    <NSelect
      :value="table.chosen"
      multiple
      :options="table.sheets.map((value) => ({ value, label: value }))"
      @update:value="pickSheets"
    />
  </label>
  <div class="fields">
    <label class="field">
      <span>{{ $t('tables.header') }}</span>
      <NSelect :value="table.headerRow" :options="headerRows" @update:value="pickHeader" />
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
  <p v-if="table.chosen.length > 1" class="shown small muted">
    {{ $t('tables.shown', { name: table.sheet }) }}
  </p>
  <TableSample :table="table" :is-label="isLabel" />
  <NCheckbox
    v-if="isWhole && table.splitting"
    class="split"
    :checked="table.splitting.rows > 0"
    :disabled="isPending"
    :label="splitText"
    @update:checked="split"
  />
  <TableOutcome v-if="isWhole" :table="table" :aria-busy="isPending" />
</template>

<style scoped>
.caution,
.levels {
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
.sheets {
  margin-bottom: 10px;
}
.shown {
  margin: 12px 0 -10px;
}
.wide {
  flex: 2;
}
.split {
  margin-bottom: 8px;
}
</style>
