<script setup lang="ts" generic="Item extends object">
// A scrolling box that draws only the rows in view. All rows have one height, which the box gives them.
import { useVirtualizer } from '@tanstack/vue-virtual';
import { computed, onBeforeUnmount, onMounted, useTemplateRef, watch, type VNode } from 'vue';

/** Rows drawn above and below those in view. */
const OVERSCAN = 6;
const HEADING_HEIGHT = 28;

/** `items` is an array, or anything that can give its rows one at a time. */
const props = defineProps<{
  items: { length: number; at(index: number): Item | undefined };
  rowHeight: number;
  /** The rows before which the slot also draws an element of the class `heading`. */
  headed?: number[];
}>();
defineSlots<{ default(row: { item: Item; index: number }): VNode[]; empty?(): VNode[] }>();

const box = useTemplateRef<HTMLElement>('box');
const list = useVirtualizer(
  computed(() => ({
    count: props.items.length,
    getScrollElement: () => box.value,
    estimateSize: (index: number) => props.rowHeight + (props.headed?.includes(index) ? HEADING_HEIGHT : 0),
    overscan: OVERSCAN,
  })),
);
watch(
  () => props.headed?.join(),
  () => list.value.measure(),
);
const rows = computed(() =>
  list.value.getVirtualItems().flatMap(({ index, start }) => {
    const item = props.items.at(index);
    return item === undefined ? [] : { item, index, start };
  }),
);

/** The row last revealed stays in view when the box shrinks, unless the user has scrolled since. */
let keptInView: number | undefined;
const release = (): void => (keptInView = undefined);
const reveal = (index: number): void => list.value.scrollToIndex((keptInView = index));
// By the next frame the virtualizer has measured the box too.
const resizes = new ResizeObserver(() => requestAnimationFrame(() => keptInView && reveal(keptInView)));
onMounted(() => resizes.observe(box.value!));
onBeforeUnmount(() => resizes.disconnect());

defineExpose({
  firstInView: computed(() => (rows.value.length && list.value.range?.startIndex) ?? 0),
  reveal,
  rowsInView: () => Math.floor(box.value!.clientHeight / props.rowHeight),
});
</script>

<template>
  <div
    ref="box"
    class="virtual-list"
    @wheel.passive="release"
    @pointerdown="release"
    :style="{ '--row-height': `${rowHeight}px`, '--heading-height': `${HEADING_HEIGHT}px` }"
  >
    <slot v-if="!items.length" name="empty" />
    <div
      class="rows"
      :style="{
        height: `${items.length * rowHeight + (headed?.length ?? 0) * HEADING_HEIGHT}px`,
        paddingTop: `${rows[0]?.start ?? 0}px`,
      }"
    >
      <template v-for="row in rows" :key="row.index"><slot v-bind="row" /></template>
    </div>
  </div>
</template>

<style scoped>
.virtual-list {
  min-height: 0;
  overflow: hidden auto;
  /* The browser must not scroll to make up for the rows that come and go above the view. */
  overflow-anchor: none;
  outline-offset: -2px;
}
.rows > :deep(*) {
  display: flex;
  align-items: center;
  height: var(--row-height);
}
.rows > :deep(.heading) {
  height: var(--heading-height);
}
</style>
