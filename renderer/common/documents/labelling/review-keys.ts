import { onBeforeUnmount, onMounted } from 'vue';
import { isComposing } from '../../keyboard';

const FIELDS = 'textarea, input:not([type=range]), .n-input, .n-base-selection';
const OVERLAYS = '[role=dialog], .n-dropdown-menu';

/** Why a key did nothing. */
export type Refusal = 'loading' | 'tie' | 'noChoice' | 'noneTicked';

/** Alt+1 is 0. It goes by the key's place on the keyboard, since Alt changes the character on some layouts. */
export const choiceOf = ({ altKey, code }: KeyboardEvent): number | undefined =>
  altKey && /^Digit[1-4]$/.test(code) ? Number(code.at(-1)) - 1 : undefined;

/**
 * Does the action that a bar has for a key, or else lets the key start a class's name.
 * No key that types a character is a shortcut, since a name may start with any.
 */
export async function takeKey(
  event: KeyboardEvent,
  actionOf: (event: KeyboardEvent) => (() => unknown) | undefined,
  focusFinder: () => void,
): Promise<void> {
  if (event.ctrlKey || event.metaKey) return;
  const action = isComposing(event) ? undefined : actionOf(event);
  if (action) {
    event.preventDefault();
    // A key held down must not confirm documents that nobody has seen.
    if (!event.repeat) await action();
  } else if (isComposing(event) || /^\S$/u.test(event.key)) focusFinder();
}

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

  /** Between a click and the next frame, the focus is still on what was clicked, but keys are meant for the bar. */
  let isHandingBack = false;

  function afterClick({ detail: clicks, target }: MouseEvent): void {
    if (!clicks || (target as Element).closest(FIELDS)) return;
    isHandingBack = true;
    // By the next frame, a menu or dialog that the click opens is there. Moving the focus would drop selected text.
    requestAnimationFrame(() => {
      isHandingBack = false;
      if (isFree() && !getSelection()?.toString()) focusBar();
    });
  }

  function onStrayKey(event: KeyboardEvent): void {
    const target = event.target as Element;
    // A document that has the focus keeps the keys that scroll it.
    const isStray = target.matches('article')
      ? !/^(Arrow|Page|Home|End| $)/.test(event.key)
      : target === document.body || (isHandingBack && target.matches('button'));
    if (isStray && isFree()) onKey(event);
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
