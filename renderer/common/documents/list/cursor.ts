import { ref, watch, type Ref } from 'vue';
import type { DocumentQuery, DocumentRow } from '../../../../shared/library';
import { useEdits } from '../edits';
import { useDocumentPages, type Pages } from './document-pages';

interface Cursor extends Pick<Pages, 'total' | 'parts' | 'isPending' | 'rowAt'> {
  /** The position of the row being read. */
  current: Readonly<Ref<number>>;
  moveTo: (index: number) => void;
}

/** A query's rows, and which of them is being read. `onRead` hears of each new row there. */
export function useCursor(
  query: () => DocumentQuery,
  reveal: (index: number) => void,
  onRead: (row: DocumentRow | undefined) => void,
): Cursor {
  const edits = useEdits();
  const current = ref(0);
  const { total, parts, isPending, rowAt, indexOf, seek } = useDocumentPages(query, () => current.value);
  /** The cursor follows this document when rows are added above it, so that the next key labels the right one. */
  let followedId: number | undefined;
  /** It stays on show until the new query's rows come, and must not be followed into them. */
  let formerFirst: DocumentRow | undefined;

  function moveTo(index: number): void {
    current.value = Math.max(0, Math.min(index, (total.value ?? 1) - 1));
    followedId = undefined;
    reveal(current.value);
  }

  watch(
    () => JSON.stringify(query()),
    () => {
      moveTo(0);
      formerFirst = total.value ? rowAt(0) : undefined;
    },
  );
  // After the user's own edit the cursor keeps its position instead, where the next document arrives.
  watch(
    () => edits.count,
    () => (followedId = undefined),
  );
  watch(
    () => edits.undone,
    async (undone) => {
      const position = await seek(undone!.documentId);
      if (position >= 0) moveTo(position);
    },
  );
  watch(total, (size = 0) => current.value >= size && moveTo(size - 1));
  watch(
    () => (total.value ? rowAt(current.value) : undefined),
    (row) => {
      const movedTo = followedId === undefined || row?.id === followedId ? -1 : indexOf(followedId);
      if (movedTo >= 0) return moveTo(movedTo);
      followedId = row === formerFirst ? undefined : row?.id;
      onRead(row);
    },
    { immediate: true },
  );

  return { current, total, parts, isPending, rowAt, moveTo };
}
