import { useVirtualizer } from '@tanstack/vue-virtual';
import { computed, type ComputedRef, type Ref } from 'vue';

/** Rows drawn above and below those in view. */
const OVERSCAN = 6;

interface VirtualRows {
  /** The positions of the rows that are in or near view. */
  shown: ComputedRef<number[]>;
  reveal: (index: number) => void;
}

/** For a scrolling box that draws only some of its rows, all of one height. */
export function useVirtualRows(
  box: Readonly<Ref<HTMLElement | null>>,
  rowHeight: number,
  total: () => number,
): VirtualRows {
  const list = useVirtualizer(
    computed(() => ({
      count: total(),
      getScrollElement: () => box.value,
      estimateSize: () => rowHeight,
      overscan: OVERSCAN,
    })),
  );
  return {
    shown: computed(() => list.value.getVirtualItems().map(({ index }) => index)),
    reveal: (index) => list.value.scrollToIndex(index),
  };
}
