import { computed, type ComputedRef, type Ref } from 'vue';
import type { CellName } from '../../../shared/evaluate/cells';
import type { Cell } from '../../../shared/evaluate/confusion';

export type Place = Pick<Cell, 'row' | 'column'>;

const STEPS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

interface MatrixCursor {
  cursor: ComputedRef<Place | undefined>;
  /** A place outside the matrix chooses the nearest cell. */
  choose: (place: Place) => void;
  onKey: (event: KeyboardEvent) => void;
}

/** The chosen cell is kept by its classes' names, so that it stays chosen when the matrix is put in another order. */
export function useMatrixCursor(
  labels: Readonly<Ref<string[]>>,
  chosen: Ref<CellName | undefined>,
): MatrixCursor {
  const cursor = computed(
    () =>
      chosen.value && {
        row: labels.value.indexOf(chosen.value.actual),
        column: labels.value.indexOf(chosen.value.predicted),
      },
  );

  function choose({ row, column }: Place): void {
    const within = (position: number): string =>
      labels.value[Math.max(0, Math.min(labels.value.length - 1, position))]!;
    chosen.value = { actual: within(row), predicted: within(column) };
  }

  function onKey(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const { row = 0, column = 0 } = cursor.value ?? {};
    choose({ row: row + step[0], column: column + step[1] });
  }

  return { cursor, choose, onKey };
}
