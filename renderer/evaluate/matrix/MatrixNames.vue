<script setup lang="ts">
// The classes' names, which stay at the top and left of a matrix as it scrolls.
import { computed } from 'vue';
import type { Place } from './cursor';
import { shorten, type MatrixLayout } from './layout';

const props = defineProps<{ labels: string[]; levels?: string[][]; layout: MatrixLayout; cursor?: Place }>();

const names = computed(() => {
  const { left, top, width, isUpright, fontSize } = props.layout;
  const within = (pixels: number): string[] =>
    props.labels.map((label, k) => shorten(props.levels?.[k] ?? [label], pixels - 8, fontSize));
  return { row: within(left), column: within(isUpright ? top : width) };
});
</script>

<template>
  <div class="corner muted">
    <template v-if="layout.showsNames"
      >{{ $t('evaluate.predictedAxis') }}<br />{{ $t('evaluate.actualAxis') }}</template
    >
  </div>
  <div
    v-for="axis in ['column', 'row'] as const"
    :key="axis"
    class="names"
    :class="[`${axis}s`, { upright: layout.isUpright }]"
  >
    <div
      v-for="(label, k) in layout.showsNames ? labels : []"
      :key="k"
      :class="{ lit: cursor?.[axis] === k }"
      :title="label"
    >
      <span class="clip">{{ names[axis][k] }}</span>
    </div>
  </div>
</template>

<style scoped>
.corner,
.names {
  position: sticky;
  z-index: 1;
  display: flex;
  background: var(--surface);
}
.corner {
  top: 0;
  left: 0;
  z-index: 2;
  align-items: end;
  justify-content: end;
  padding: 0 8px 4px 0;
  text-align: right;
  white-space: nowrap;
}
.names > div {
  display: flex;
  flex: none;
  line-height: 1.2;
}
.columns {
  top: 0;
}
.columns > div {
  align-items: end;
  justify-content: center;
  width: var(--width);
  padding-bottom: 6px;
}
.columns.upright span {
  max-height: 100%;
  writing-mode: vertical-rl;
}
.rows {
  left: 0;
  flex-direction: column;
}
.rows > div {
  align-items: center;
  justify-content: end;
  height: var(--height);
  padding-right: 8px;
}
.lit {
  color: var(--accent);
  text-shadow: 0 0 0.5px currentColor;
}
</style>
