<script setup lang="ts">
import { computed, nextTick, onBeforeUnmount, onMounted, shallowRef, useTemplateRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import type { CellName } from '../../../shared/evaluate/cells';
import {
  branchRuns,
  filledCells,
  type Cell,
  type Confusion,
  type MatrixMode,
} from '../../../shared/evaluate/confusion';
import { documents } from '../../common/format';
import { useMatrixCursor, type Place } from './cursor';
import { layOutMatrix } from './layout';
import MatrixNames from './MatrixNames.vue';

/** `fits` shrinks the cells until the whole matrix is in view. A difference of two matrices shows gains and losses. */
const props = defineProps<{
  confusion: Confusion;
  mode: MatrixMode;
  fits?: boolean;
  /** Of each class. Those under one parent are framed, so that mistakes between branches stand outside. */
  levels?: string[][];
  isDifference?: boolean;
}>();
const chosen = defineModel<CellName | undefined>();
const { t } = useI18n();
const box = useTemplateRef<HTMLElement>('box');
const room = shallowRef({ width: 0, height: 0 });
const resizes = new ResizeObserver(
  () => (room.value = { width: box.value!.offsetWidth, height: box.value!.offsetHeight }),
);
onMounted(() => resizes.observe(box.value!));
onBeforeUnmount(() => resizes.disconnect());

const labels = computed(() => props.confusion.labels);
const signed = (size: number): string => (size > 0 ? `+${size}` : size ? `−${-size}` : '0');
// Only cells that hold something are elements, which keeps a matrix of hundreds of classes quick.
const cells = computed(() =>
  filledCells(props.confusion, props.mode).map((cell) =>
    props.isDifference ? { ...cell, text: signed(cell.size) } : cell,
  ),
);
const layout = computed(() => layOutMatrix(labels.value, cells.value, room.value, props.fits));
const branches = computed(() => branchRuns(props.levels ?? []));
const { cursor, choose, onKey } = useMatrixCursor(labels, chosen);

const placeOf = ({ row, column }: Place): Record<string, number> => ({
  '--row': row,
  '--column': column,
});

/** A difference has no shares, so its tint goes by the number of documents. */
const tintOf = ({ size, tint }: Cell): number =>
  props.isDifference ? Math.min(0.55, 0.16 + 0.1 * Math.sqrt(Math.abs(size))) : tint;

function styleOf(cell: Cell): Record<string, string | number> {
  // More on the diagonal is good, and so is less off it.
  const isGood = cell.row === cell.column ? cell.size > 0 : cell.size < 0;
  const colour = `var(--${isGood ? 'accent' : 'warning'}) ${Math.round(100 * tintOf(cell))}%`;
  return {
    ...placeOf(cell),
    background: `color-mix(in srgb, ${colour}, var(--surface))`,
    color: cell.isDeep && !props.isDifference ? 'var(--on-accent)' : 'var(--text)',
  };
}

function describe({ row, column }: Place): string {
  const size = props.confusion.rows[row]?.[column] ?? 0;
  const names = { actual: labels.value[row], predicted: labels.value[column] };
  return t('evaluate.cell', { ...names, documents: props.isDifference ? signed(size) : documents(size) });
}

/** For a click on an empty cell, which is no element. */
function onClick({ clientX, clientY, currentTarget }: MouseEvent): void {
  const { left, top } = (currentTarget as HTMLElement).getBoundingClientRect();
  const { width, height } = layout.value;
  choose({ row: Math.floor((clientY - top) / height), column: Math.floor((clientX - left) / width) });
}

watch([cursor, layout], async () => {
  await nextTick();
  const button = box.value?.querySelector<HTMLElement>('.cursor');
  button?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  if (box.value?.contains(document.activeElement)) button?.focus();
});
</script>

<template>
  <div
    ref="box"
    class="scroller"
    role="group"
    :aria-label="$t('evaluate.tabs.matrix')"
    :style="{
      '--classes': labels.length,
      '--width': `${layout.width}px`,
      '--height': `${layout.height}px`,
      '--left': `${layout.left}px`,
      '--top': `${layout.top}px`,
      '--font': `${layout.fontSize}px`,
      '--gap': `${layout.gap}px`,
    }"
    @keydown="onKey"
  >
    <div class="matrix">
      <MatrixNames :labels="labels" :levels="levels" :layout="layout" :cursor="cursor" />
      <div class="cells" :class="{ bare: !layout.showsText }" @click="onClick">
        <button
          v-for="(cell, i) in cells"
          :key="i"
          v-memo="[cell, !i && !cursor, $i18n.locale]"
          :style="styleOf(cell)"
          :title="describe(cell)"
          :aria-label="describe(cell)"
          :tabindex="i || cursor ? -1 : 0"
          @click.stop="choose(cell)"
        >
          {{ cell.text }}
        </button>
        <div
          v-for="{ start, size } in branches"
          :key="`${start} ${size}`"
          class="branch"
          :style="{ '--start': start, '--size': size }"
        ></div>
        <button
          v-if="cursor"
          class="cursor"
          aria-pressed="true"
          :style="placeOf(cursor)"
          :title="describe(cursor)"
          :aria-label="$t('evaluate.chosenCell', { cell: describe(cursor) })"
          @click.stop
        ></button>
      </div>
    </div>
  </div>
</template>

<style scoped>
.scroller {
  flex: 1;
  min-height: 0;
  margin-left: 16px;
  overflow: auto;
  scroll-padding: calc(var(--top) + 4px) 8px 8px calc(var(--left) + 4px);
}
.matrix {
  display: grid;
  grid-template: var(--top) calc(var(--classes) * var(--height)) / var(--left) calc(
      var(--classes) * var(--width)
    );
  width: max-content;
  padding: 0 12px 12px 0;
  font-size: var(--font);
}
.cells {
  position: relative;
  background:
    linear-gradient(to left, var(--surface) var(--gap), transparent 0) 0 0 / var(--width) 100%,
    linear-gradient(to top, var(--surface) var(--gap), transparent 0) 0 0 / 100% var(--height),
    var(--panel);
  cursor: pointer;
}
button {
  position: absolute;
  top: calc(var(--row) * var(--height));
  left: calc(var(--column) * var(--width));
  width: calc(var(--width) - var(--gap));
  height: calc(var(--height) - var(--gap));
  font-variant-numeric: tabular-nums;
  text-align: center;
}
.branch {
  position: absolute;
  top: calc(var(--start) * var(--height));
  left: calc(var(--start) * var(--width));
  width: calc(var(--size) * var(--width) - var(--gap));
  height: calc(var(--size) * var(--height) - var(--gap));
  border: 1px solid var(--muted);
  pointer-events: none;
}
.bare button {
  font-size: 0;
}
button:hover {
  outline: 1px solid var(--muted);
}
button.cursor,
button:focus-visible {
  outline: 2px solid var(--text);
  outline-offset: -1px;
}
</style>
