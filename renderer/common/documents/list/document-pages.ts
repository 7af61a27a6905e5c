import { ref, shallowReactive, shallowRef, watch, type Ref } from 'vue';
import type { ListPart } from '../../../../shared/finding';
import type { DocumentQuery, DocumentRow } from '../../../../shared/library';
import { call } from '../../host';
import { useOverview } from '../../stores/overview';

const PAGE_ROWS = 50;
const PAUSE_MILLISECONDS = 150;

export interface Pages {
  /** Undefined until the first page has come. */
  total: Ref<number | undefined>;
  /** Of a search's list. */
  parts: Ref<ListPart[] | undefined>;
  /** More rows may come at its end, when the search by meaning has answered. */
  isPending: Ref<boolean>;
  /** Undefined while the row's page is on its way; asking for it fetches it. */
  rowAt: (index: number) => DocumentRow | undefined;
  /** A document's position, or −1 if it is on none of the pages fetched so far. */
  indexOf: (id: number) => number;
  /** A document's position in the whole list, once its page has come; −1 if it is not listed. */
  seek: (id: number) => Promise<number>;
}

/** The rows of a query, fetched a page at a time as they are looked at. After a change, the page of row `focus` comes first. */
export function useDocumentPages(query: () => DocumentQuery, focus: () => number): Pages {
  const overview = useOverview();
  const total = ref<number>();
  const pages = shallowReactive(new Map<number, DocumentRow[]>());
  const parts = shallowRef<ListPart[]>();
  const isPending = ref(false);
  let asked = new Set<number>();
  let isOutdated = false;

  async function load(page: number): Promise<void> {
    const mine = asked.add(page);
    const answer = await call('documents.list', {
      query: query(),
      offset: page * PAGE_ROWS,
      limit: PAGE_ROWS,
      atOnce: true,
    });
    if (mine !== asked) return;
    // The old rows stay until the first new ones come, so the list does not blink.
    if (isOutdated) pages.clear();
    isOutdated = false;
    total.value = answer.total;
    [parts.value, isPending.value] = [answer.parts, Boolean(answer.isPending)];
    pages.set(page, answer.rows);
  }

  /** The words' matches are shown at once. The rest are asked for when the typing pauses. */
  async function reload(page: number): Promise<void> {
    [asked, isOutdated] = [new Set(), true];
    const mine = asked;
    await load(page);
    if (!isPending.value) return;
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));
    if (mine !== asked) return;
    // If the encoder fails, the list is still completed without it.
    await call('documents.list', { query: query(), offset: 0, limit: 1 }).finally(async () => {
      if (mine !== asked) return;
      [asked, isOutdated] = [new Set(), true];
      await load(Math.floor(focus() / PAGE_ROWS));
    });
  }

  watch(
    [() => JSON.stringify(query()), () => overview.revision],
    ([now], [before]) => reload(now === before ? Math.floor(focus() / PAGE_ROWS) : 0),
    { immediate: true },
  );

  function rowAt(index: number): DocumentRow | undefined {
    const page = Math.floor(index / PAGE_ROWS);
    if (!pages.has(page) && !asked.has(page)) void load(page);
    return pages.get(page)?.[index % PAGE_ROWS];
  }

  function indexOf(id: number): number {
    for (const [page, rows] of pages) {
      const position = rows.findIndex((row) => row.id === id);
      if (position >= 0) return page * PAGE_ROWS + position;
    }
    return -1;
  }

  async function seek(documentId: number): Promise<number> {
    const position = await call('documents.position', { query: query(), documentId });
    if (position < 0) return -1;
    await load(Math.floor(position / PAGE_ROWS));
    return indexOf(documentId);
  }

  return { total, parts, isPending, rowAt, indexOf, seek };
}
