// Opening and closing a library. A call works with the library that was open when it came, even if another is opened
// meanwhile; so a library closes only when its calls have ended.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { GuileiError } from '../../../shared/errors';
import { unpackModels } from '../../store/database/backup';
import { History } from '../../store/database/history';
import { Library } from '../../store/database/library';
import { recentLibraries, rememberLibrary } from '../../store/files/settings';
import { syncFilings } from '../filing/sync';
import { Jobs } from '../jobs/jobs';
import type { Context, Services } from './context';
import { Inboxes } from './inbox';
import { Latest } from './latest';
import { isSample } from './sample';
import { classifyArrivals, resumeReading } from './source-jobs';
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

export class OpenLibrary {
  readonly context: Context;
  private readonly closer = new AbortController();
  private readonly calls = new Set<Promise<unknown>>();
  private closed?: Promise<void>;

  constructor(library: Library, services: Services) {
    const { emit, nextJobId } = services;
    unpackModels(library);
    const isBusy = (): boolean => jobs.list().length > 0;
    const upkeep = new Upkeep(library, isBusy, () => emit({ type: 'changed' }));
    const jobs = new Jobs(nextJobId, (job) => {
      emit({ type: 'job', job });
      if (!isBusy()) upkeep.wake();
    });
    this.context = {
      ...services,
      library,
      jobs,
      upkeep,
      history: new History(library),
      inboxes: new Inboxes(library, (path, isReady) => classifyArrivals(this.context, path, isReady)),
      classifier: new Latest(),
      examples: new Latest(),
      selection: new Latest(),
      closing: { signal: this.closer.signal, report() {} },
    };
  }

  /** Takes up whatever was under way when the library was last open. */
  resume(): void {
    const { dataFolder, library, inboxes, upkeep } = this.context;
    if (!isSample(dataFolder, library.path)) rememberLibrary(dataFolder, library.path);
    syncFilings(library);
    resumeReading(this.context);
    void inboxes.update();
    upkeep.wake();
  }

  /** Keeps the library open until the call has ended. */
  serve<T>(call: (context: Context) => Promise<T>): Promise<T> {
    const answer = call(this.context);
    this.calls.add(answer);
    return answer.finally(() => this.calls.delete(answer));
  }

  close(): Promise<void> {
    return (this.closed ??= this.stop());
  }

  private async stop(): Promise<void> {
    const { inboxes, jobs, upkeep, library } = this.context;
    this.closer.abort(new GuileiError('cancelled'));
    // A call that was under way may yet start a job or a watcher, so both are stopped again after it.
    do {
      await Promise.all([inboxes.stop(), jobs.cancelAll(), Promise.allSettled(this.calls)]);
      await inboxes.stop();
    } while (this.calls.size || jobs.list().length);
    upkeep.close();
    library.close();
  }
}
