import { computed, ref, shallowRef, watch, type Ref } from 'vue';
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
  const pages = useDocumentPages(query, () => current.value);
  const { parts, isPending, indexOf, seek } = pages;
  /** The document being read stays in its place, even if a new model or threshold takes it out of the review. */
  const held = shallowRef<DocumentRow>();
  const total = computed(() => (held.value ? (pages.total.value ?? 0) + 1 : pages.total.value));
  const rowAt = (index: number): DocumentRow | undefined =>
    held.value && index === current.value
      ? held.value
      : pages.rowAt(index - Number(Boolean(held.value) && index > current.value));
  /** The cursor follows this document when rows are added above it, so that the next key labels the right one. */
  let followedId: number | undefined;
  /** It stays on show until the new query's rows come, and must not be followed into them. */
  let formerFirst: DocumentRow | undefined;

  const isReviewed = (list = query()): boolean => list.in === 'batch' && list.status === 'unsure';

  /** Where the person last put the cursor. */
  let chosen = 0;

  function moveTo(index: number): void {
    follow(index);
    chosen = current.value;
  }

  function follow(index: number): void {
    const place = held.value && index > current.value ? index - 1 : index;
    held.value = undefined;
    current.value = Math.max(0, Math.min(place, (total.value ?? 1) - 1));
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
    () => {
      followedId = held.value = undefined;
      // The review asks in the order of its queue, wherever a new queue has carried the last document.
      if (isReviewed() && chosen < current.value) follow(chosen);
    },
  );
  watch(
    () => edits.undone,
    async (undone) => {
      const position = await seek(undone!.documentId);
      if (position >= 0) moveTo(position);
    },
  );
  watch(
    () => (total.value ? rowAt(current.value) : undefined),
    (row, before) => {
      const hasLeft = followedId !== undefined && row?.id !== followedId;
      const movedTo = hasLeft ? indexOf(followedId!) : -1;
      if (movedTo >= 0) return follow(movedTo);
      if (hasLeft && isReviewed() && before) {
        current.value = Math.min(current.value, pages.total.value ?? 0);
        held.value = before;
        return;
      }
      followedId = row === formerFirst ? undefined : row?.id;
      onRead(row);
    },
    { immediate: true },
  );
  watch(total, (size = 0) => current.value >= size && follow(size - 1));

  return { current, total, parts, isPending, rowAt, moveTo };
}
