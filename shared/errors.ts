import { ERRORS_EN } from './errors.en';

export type ErrorCode = keyof typeof ERRORS_EN;
export type ErrorParams = Record<string, string | number>;

/** An error as it crosses a thread, process or socket. Each interface words it in its own language. */
export interface Failure {
  code: ErrorCode;
  params: ErrorParams;
}

export type Reply<T> = { value: T } | { failure: Failure };

export function wordFailure({ code, params }: Failure, sentences: Record<ErrorCode, string>): string {
  return sentences[code].replace(/\{(\w+)\}/g, (_, name: string) => String(params[name]));
}

export class GuileiError extends Error {
  readonly failure: Failure;

  constructor(code: ErrorCode, params: ErrorParams = {}) {
    super(wordFailure({ code, params }, ERRORS_EN));
    this.failure = { code, params };
  }
}

export function toGuileiError(error: unknown): GuileiError {
  if (error instanceof GuileiError) return error;
  return new GuileiError('unexpected', { detail: error instanceof Error ? error.message : String(error) });
}

export async function toReply<T>(work: () => T | Promise<T>): Promise<Reply<T>> {
  try {
    return { value: await work() };
  } catch (error) {
    return { failure: toGuileiError(error).failure };
  }
}

export function fromReply<T>(reply: Reply<T>): T {
  if ('failure' in reply) throw new GuileiError(reply.failure.code, reply.failure.params);
  return reply.value;
}
