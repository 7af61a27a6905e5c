<script setup lang="ts">
import { computed, nextTick, useTemplateRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Metrics } from '../../shared/metrics';
import { documents } from '../common/format';
import type { Cell } from './store';

/** Beyond this, the page would hold too many buttons to stay quick. */
const MAX_CLASSES = 200;
const STEPS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const props = defineProps<{ confusion: Metrics['confusion'] }>();
const chosen = defineModel<Cell | undefined>({ required: true });
const { t, locale } = useI18n();
const grid = useTemplateRef<HTMLElement>('grid');

const labels = computed(() => props.confusion.labels);
/** A few short names fit over their columns; otherwise they stand upright. */
const isUpright = computed(() => labels.value.length > 12 || labels.value.some((label) => label.length > 3));
const totals = computed(() => props.confusion.rows.map((row) => row.reduce((sum, size) => sum + size, 0)));
const isChosen = (row: number, column: number): boolean =>
  chosen.value?.row === row && chosen.value.column === column;

/** Shaded by the share of the row; the root keeps rare mistakes visible. */
function shade(row: number, column: number, size: number): Record<string, string> | undefined {
  if (!size) return undefined;
  const strength = Math.sqrt(size / totals.value[row]!);
  const [colour, mix] = [
    row === column ? 'accent' : 'warning',
    strength > 0.7 ? 100 * strength : 8 + 60 * strength,
  ];
  return {
    background: `color-mix(in srgb, var(--${colour}) ${mix.toFixed(0)}%, var(--surface))`,
    color: strength > 0.7 ? 'var(--on-accent)' : 'var(--text)',
  };
}

function describe(row: number, column: number, size: number): string {
  return t('evaluate.cell', {
    actual: labels.value[row],
    predicted: labels.value[column],
    documents: documents(size),
  });
}

function onKey(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  const within = (position: number): number => Math.max(0, Math.min(labels.value.length - 1, position));
  chosen.value = {
    row: within((chosen.value?.row ?? 0) + step[0]),
    column: within((chosen.value?.column ?? 0) + step[1]),
  };
}

watch(chosen, async () => {
  await nextTick();
  const button = grid.value?.querySelector<HTMLElement>('[aria-pressed="true"]');
  button?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  if (grid.value?.contains(document.activeElement)) button?.focus();
});
</script>

<template>
  <p class="legend small muted">
    {{ labels.length > MAX_CLASSES ? $t('evaluate.tooMany', { n: MAX_CLASSES }) : $t('evaluate.legend') }}
  </p>
  <div v-if="labels.length <= MAX_CLASSES" class="scroller" :style="{ '--classes': labels.length }">
    <table ref="grid" :aria-label="$t('evaluate.tabs.matrix')" @keydown="onKey">
      <thead :class="{ upright: isUpright }">
        <tr>
          <td class="corner small muted">
            {{ $t('evaluate.predictedAxis') }}<br />{{ $t('evaluate.actualAxis') }}
          </td>
          <th
            v-for="(label, column) in labels"
            :key="label"
            scope="col"
            :class="{ lit: chosen?.column === column }"
            :title="label"
          >
            <div class="clip">{{ label }}</div>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="(sizes, row) in confusion.rows"
          :key="row"
          v-memo="[sizes, locale, !chosen && !row, chosen?.row === row && chosen.column]"
        >
          <th scope="row" :class="{ lit: chosen?.row === row }" :title="labels[row]">
            <div class="clip">{{ labels[row] }}</div>
          </th>
          <td v-for="(size, column) in sizes" :key="column">
            <button
              :style="shade(row, column, size)"
              :title="describe(row, column, size)"
              :aria-label="describe(row, column, size)"
              :aria-pressed="isChosen(row, column)"
              :tabindex="(chosen ? isChosen(row, column) : !row && !column) ? 0 : -1"
              @click="chosen = { row, column }"
            >
              {{ size || '' }}
            </button>
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.legend {
  padding: 8px 20px;
}
.scroller {
  flex: 1;
  margin: 0 0 0 20px;
  overflow: auto;
  container-type: size;
  scroll-padding: 110px 8px 8px 140px;
}
table {
  --width: clamp(30px, (100cqw - 150px) / var(--classes) - 2px, 76px);
  --height: clamp(26px, (100cqh - 116px) / var(--classes) - 2px, 60px);
  padding: 0 12px 12px 0;
  border-spacing: 0;
  font-size: 12px;
}
td {
  padding: 1px;
}
th,
.corner {
  position: sticky;
  z-index: 1;
  background: var(--surface);
  font-weight: 400;
}
thead th {
  top: 0;
  padding: 0 0 6px;
  vertical-align: bottom;
}
.upright th div {
  max-height: 96px;
  margin: 0 auto;
  text-align: end;
  writing-mode: vertical-rl;
}
tbody th {
  left: 0;
  padding: 0 8px 0 0;
  text-align: right;
}
tbody th div {
  max-width: 124px;
  margin-left: auto;
}
.corner {
  top: 0;
  left: 0;
  z-index: 2;
  padding: 0 8px 6px 0;
  text-align: right;
  vertical-align: bottom;
  white-space: nowrap;
}
.lit {
  color: var(--accent);
  text-shadow: 0 0 0.5px currentColor;
}
button {
  display: block;
  width: 100%;
  min-width: var(--width);
  height: var(--height);
  border-radius: 4px;
  background: var(--panel);
  font-variant-numeric: tabular-nums;
  text-align: center;
  outline-offset: -1px;
}
button:hover {
  outline: 1px solid var(--muted);
}
button[aria-pressed='true'],
button:focus-visible {
  outline: 2px solid var(--text);
}
</style>
