import type { CallName } from './calls';
import type { Reply } from './errors';
import type { ServiceEvent } from './jobs';

export type PathKind = 'folder' | 'table';

/** What the renderer needs from its host. Electron's preload provides all of it; a browser, the first two. */
export interface Bridge<DroppedFile> {
  call(name: CallName, input: unknown): Promise<Reply<unknown>>;
  listen(listener: (event: ServiceEvent) => void): void;
  choosePath?(kind: PathKind): Promise<string | null>;
  pathOf?: (file: DroppedFile) => string;
}

/** Electron's IPC channels. */
export const CHANNELS = {
  call: (name: CallName): string => `call:${name}`,
  event: 'event',
  choosePath: 'choose-path',
} as const;
