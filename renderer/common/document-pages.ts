import { ref, shallowReactive, watch, type Ref } from 'vue';
import type { DocumentQuery, DocumentRow } from '../../shared/library';
import { call } from './host';
import { useOverview } from './overview';

const PAGE_ROWS = 100;

interface Pages {
  /** Undefined until the first page has come. */
  total: Ref<number | undefined>;
  /** Undefined while the row's page is on its way; asking for it fetches it. */
  rowAt: (index: number) => DocumentRow | undefined;
}

/** The rows of a query, fetched a page at a time as they are looked at. */
export function useDocumentPages(query: () => DocumentQuery): Pages {
  const overview = useOverview();
  const total = ref<number>();
  const pages = shallowReactive(new Map<number, DocumentRow[]>());
  let asked = new Set<number>();

  async function load(page: number): Promise<void> {
    const mine = asked.add(page);
    const answer = await call('documents.list', {
      query: query(),
      offset: page * PAGE_ROWS,
      limit: PAGE_ROWS,
    });
    if (mine !== asked) return;
    // The old rows stay until the first new ones come, so the list does not blink.
    if (page === 0) {
      for (const old of pages.keys()) asked.delete(old);
      asked.add(0);
      pages.clear();
    }
    total.value = answer.total;
    pages.set(page, answer.rows);
  }

  watch(
    () => `${overview.revision} ${JSON.stringify(query())}`,
    () => {
      asked = new Set();
      return load(0);
    },
    { immediate: true },
  );

  function rowAt(index: number): DocumentRow | undefined {
    const page = Math.floor(index / PAGE_ROWS);
    if (!pages.has(page) && !asked.has(page)) void load(page);
    return pages.get(page)?.[index % PAGE_ROWS];
  }

  return { total, rowAt };
}
