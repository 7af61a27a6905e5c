import { constants, getPriority, setPriority } from 'node:os';
import { MessageChannel } from 'node:worker_threads';
import { Tinypool } from 'tinypool';
import { toReply } from '../../../shared/errors';

export type Tasks = Record<string, (...args: never[]) => unknown>;

export interface TaskCall {
  name: string;
  args: unknown[];
}

/** The default export of a worker file. Typed arrays in a result move to the caller without a copy. */
export function serveTasks(tasks: Tasks): (call: TaskCall) => Promise<unknown> {
  // On Linux a priority is the calling thread's own, so the thread that answers the window goes first.
  if (process.platform === 'linux')
    setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  return async ({ name, args }) => {
    const reply = await toReply(() => tasks[name]!(...(args as never[])));
    const movable = { [Tinypool.transferableSymbol]: buffersIn(reply), [Tinypool.valueSymbol]: reply };
    // Tinypool's types do not know its own symbols.
    return Tinypool.move(movable as never);
  };
}

/** The unshared buffers behind the typed arrays anywhere in a value. */
export function buffersIn(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return value.buffer instanceof ArrayBuffer ? [value.buffer] : [];
  if (typeof value !== 'object' || value === null) return [];
  // The items of a list are alike, so a long listing of files need not be searched.
  if (Array.isArray(value) && !buffersIn(value[0]).length) return [];
  return [...new Set(Object.values(value).flatMap(buffersIn))];
}

/** Frees a value's buffers now, by transferring them away. The collector would leave them until the memory had peaked. */
export function release(value: unknown): void {
  const { port1 } = new MessageChannel();
  port1.close();
  port1.postMessage(null, buffersIn(value));
}
