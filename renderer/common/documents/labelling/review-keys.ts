import { onBeforeUnmount, onMounted } from 'vue';

const FIELDS = 'textarea, input:not([type=range]), .n-input, .n-base-selection';
const OVERLAYS = '[role=dialog], .n-dropdown-menu';

/**
 * Keeps the review keys alive while `isReviewing`. A click on a tab or button hands the keyboard back to the label bar,
 * and so does a key pressed when nothing has the focus, as after a button has gone. Fields, menus and dialogs keep
 * their keys, and so does a button that was reached with Tab.
 */
export function useReviewKeys(
  isReviewing: () => boolean,
  focusBar: () => void,
  onKey: (event: KeyboardEvent) => unknown,
): void {
  const isFree = (): boolean => isReviewing() && !document.querySelector(OVERLAYS);

  function afterClick({ detail: clicks, target }: MouseEvent): void {
    if (!clicks || (target as Element).closest(FIELDS)) return;
    // By the next frame, a menu or dialog that the click opens is there. Moving the focus would drop selected text.
    requestAnimationFrame(() => isFree() && !getSelection()?.toString() && focusBar());
  }

  function onStrayKey(event: KeyboardEvent): void {
    const isStray = event.target === document.body || (event.target as Element).matches('article');
    const scrolls = /^(Arrow|Page|Home|End| $)/.test(event.key) && event.target !== document.body;
    if (isStray && !scrolls && isFree()) onKey(event);
  }

  onMounted(() => {
    window.addEventListener('click', afterClick, true);
    window.addEventListener('keydown', onStrayKey);
  });
  onBeforeUnmount(() => {
    window.removeEventListener('click', afterClick, true);
    window.removeEventListener('keydown', onStrayKey);
  });
}
