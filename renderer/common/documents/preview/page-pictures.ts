import { defineStore } from 'pinia';
import { ref } from 'vue';
import type { DrawnPage } from '../../../../shared/pages';
import { call } from '../../host';

export const usePagePictures = defineStore('page-pictures', () => {
  /** The user's choice between the page and its text holds for the next documents too. */
  const prefersText = ref(false);
  let queue: Promise<unknown> = Promise.resolve();

  /** Draws one page at a time, and skips those no longer wanted by their turn, so that running down a list queues no work. */
  function draw(documentId: number, page: number, isWanted: () => boolean): Promise<DrawnPage | null> {
    const drawn = queue.then(() => (isWanted() ? call('pages.draw', { documentId, page }) : null));
    queue = drawn.catch(() => {});
    return drawn;
  }

  return { prefersText, draw };
});
