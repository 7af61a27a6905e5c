// Opening, switching and closing libraries.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { unpackModels } from '../../store/database/backup';
import { History } from '../../store/database/history';
import { Library } from '../../store/database/library';
import { recentLibraries, rememberLibrary } from '../../store/files/settings';
import type { Context, OpenLibrary } from './context';
import { syncFilings } from '../filing/sync';
import { Inboxes } from './inbox';
import { Latest } from './latest';
import { isSample } from './sample';
import { resumeReading } from './source-jobs';
import { Upkeep } from './upkeep';

/** The last of the user's own libraries that still opens; one on an unplugged drive is not made anew. */
export function openLastLibrary(dataFolder: string): Library {
  for (const path of recentLibraries(dataFolder).filter(existsSync)) {
    try {
      return new Library(path);
    } catch {
      // It stays in the recent list, where choosing it says what is wrong.
    }
  }
  return new Library(join(dataFolder, 'library.guileidb'));
}

export function equip(library: Library, { jobs, emit }: Pick<Context, 'jobs' | 'emit'>): OpenLibrary {
  unpackModels(library);
  return {
    library,
    history: new History(library),
    upkeep: new Upkeep(
      library,
      () => jobs.list().length > 0,
      () => emit({ type: 'changed' }),
    ),
    inboxes: new Inboxes(),
    classifier: new Latest(),
    examples: new Latest(),
    selection: new Latest(),
    preview: undefined,
  };
}

/** Takes up whatever was under way when the library was last open. */
export function takeUp(context: Context): void {
  const { dataFolder, library } = context;
  if (!isSample(dataFolder, library.path)) rememberLibrary(dataFolder, library.path);
  syncFilings(library);
  resumeReading(context);
  void context.inboxes.update(context);
  context.upkeep.wake();
}

export async function putAway({ inboxes, upkeep, library }: OpenLibrary): Promise<void> {
  await inboxes.stop();
  upkeep.close();
  library.close();
}

export async function switchLibrary(context: Context, library: Library): Promise<void> {
  const old = { ...context };
  try {
    context.jobs.requireIdle();
    Object.assign(context, equip(library, context));
  } catch (error) {
    library.close();
    throw error;
  }
  await putAway(old);
  takeUp(context);
}
