/** The key code that browsers give to every key that an input method takes. */
const INPUT_METHOD_KEY = 229;

/**
 * True for a key that belongs to an input method, such as the digit that picks a candidate or the Enter that commits.
 * Safari ends the composition before it reports that last key, so `isComposing` alone would miss it.
 */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.key === 'Process' || event.keyCode === INPUT_METHOD_KEY;
}

export const [ALT_KEY, CONTROL_KEY] = navigator.userAgent.includes('Mac') ? ['⌥', '⌘'] : ['Alt+', 'Ctrl+'];
