<script setup lang="ts">
// A table's first rows, with the columns of its classes and texts coloured.
import { computed } from 'vue';
import type { TablePreview } from '../../../../shared/sources';

const props = defineProps<{ table: TablePreview; isLabel: (column: number) => boolean }>();

/** A hidden column stays hidden until it is chosen. */
const shown = computed(() => {
  const { columns, texts } = props.table;
  return [...columns.keys()].filter(
    (at) => !columns[at]!.isHidden || props.isLabel(at) || texts.includes(at),
  );
});
</script>

<template>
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
</template>

<style scoped>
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
