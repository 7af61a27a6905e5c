import type { CallName } from './calls';
import { OFFERED_EXTENSIONS } from './documents';
import type { Reply } from './errors';
import type { ServiceEvent } from './jobs';

/** The window's three places. Each is a screen, and may have further screens under it. */
export const PLACES = ['library', 'classify', 'evaluate'] as const;
export const SCREENS_UNDER = { library: [], classify: ['filings'], evaluate: ['models', 'compare'] } as const;
export type Place = (typeof PLACES)[number];
export type Screen = Place | (typeof SCREENS_UNDER)[Place][number];

interface PathRequest {
  wants: 'folder' | 'file' | 'files' | 'new-file';
  extensions?: string[];
}

const KINDS = {
  folder: { wants: 'folder' },
  table: { wants: 'file', extensions: OFFERED_EXTENSIONS },
  classList: { wants: 'file', extensions: [...OFFERED_EXTENSIONS, 'txt', 'md', 'docx'] },
  files: { wants: 'files' },
  library: { wants: 'file', extensions: ['guileidb'] },
  newLibrary: { wants: 'new-file', extensions: ['guileidb'] },
  model: { wants: 'file', extensions: ['guilei'] },
  newModel: { wants: 'new-file', extensions: ['guilei'] },
} satisfies Record<string, PathRequest>;

export type PathKind = keyof typeof KINDS;
export const PATH_KINDS: Record<PathKind, PathRequest> = KINDS;

/** What the menu or the system asks of the page. `openFile` carries a model or a library. */
export type Command =
  | { name: Place | 'newLibrary' | 'openLibrary' | 'backUp' | 'addFolder' }
  | { name: 'openFile'; path: string };

/** What the renderer needs from its host. Electron's preload provides all of it; a browser, the first two. */
export interface Bridge<DroppedFile> {
  /** `shown` is the path of the library that the page shows. */
  call(name: CallName, input: unknown, shown?: string): Promise<Reply<unknown>>;
  listen(listener: (event: ServiceEvent) => void): void;
  /** Empty if the user gives up. `name` is suggested for a new file. */
  choosePaths?(kind: PathKind, name?: string): Promise<string[]>;
  /** Asks where, suggesting `name`, and reports a failure itself. */
  saveFile?(name: string, bytes: Uint8Array): Promise<void>;
  pathOf?: (file: DroppedFile) => string;
  onCommand?(listener: (command: Command) => void): void;
}

/** Electron's IPC channels. */
export const CHANNELS = {
  call: (name: CallName): string => `call:${name}`,
  event: 'event',
  command: 'command',
  choosePaths: 'choose-paths',
  saveFile: 'save-file',
} as const;
