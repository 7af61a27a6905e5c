import { computed, onBeforeUnmount, onMounted, ref, type ComputedRef, type Ref } from 'vue';

const SPARE_ROWS = 6;

interface VirtualRows {
  /** The positions of the rows that are in or near view. */
  shown: ComputedRef<number[]>;
  rowsInView: ComputedRef<number>;
  reveal: (index: number) => void;
}

/** For a scrolling box that draws only some of its rows, all of one height. */
export function useVirtualRows(
  box: Readonly<Ref<HTMLElement | null>>,
  rowHeight: number,
  total: () => number,
): VirtualRows {
  const [top, height] = [ref(0), ref(0)];
  const resizes = new ResizeObserver(([entry]) => (height.value = entry!.contentRect.height));
  onMounted(() => {
    resizes.observe(box.value!);
    box.value!.addEventListener('scroll', () => (top.value = box.value?.scrollTop ?? 0));
  });
  onBeforeUnmount(() => resizes.disconnect());

  return {
    shown: computed(() => {
      const first = Math.max(0, Math.floor(top.value / rowHeight) - SPARE_ROWS);
      const end = Math.min(total(), Math.ceil((top.value + height.value) / rowHeight) + SPARE_ROWS);
      return Array.from({ length: end - first }, (_, i) => first + i);
    }),
    rowsInView: computed(() => Math.floor(height.value / rowHeight)),
    reveal(index) {
      const rowTop = index * rowHeight;
      box.value!.scrollTop = Math.min(rowTop, Math.max(top.value, rowTop + rowHeight - height.value));
    },
  };
}
