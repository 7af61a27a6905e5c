import { setImmediate } from 'node:timers/promises';
import type { Steps } from '../../store/steps';

/** How long work may hold the thread before the window's calls get a turn. */
export const TURN_MILLISECONDS = 15;

/** Returns what a long loop awaits at each step, so that the window's calls get their turn. */
export function createPacer(): () => Promise<void> | undefined {
  let since = performance.now();
  return () => {
    if (performance.now() - since < TURN_MILLISECONDS) return undefined;
    return setImmediate().then(() => void (since = performance.now()));
  };
}

/**
 * Lets in the calls that are waiting. It takes two immediates: straight after I/O, the first fires before new messages
 * are read.
 */
export async function nextTurn(): Promise<void> {
  await setImmediate();
  await setImmediate();
}

export function* chunksOf<T>(items: T[], size: number): Generator<T[]> {
  for (let at = 0; at < items.length; at += size) yield items.slice(at, at + size);
}

/** Runs a computation that yields now and then, letting the window's calls in at those points. */
export async function inSteps<Result>(steps: Steps<Result>, signal?: AbortSignal): Promise<Result> {
  const pace = createPacer();
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    await pace();
    signal?.throwIfAborted();
  }
}
