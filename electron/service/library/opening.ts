// Opening and closing a library. A call works with the library that was open when it came, even if another is opened
// meanwhile; so a library closes only when its calls have ended.
import { setImmediate } from 'node:timers/promises';
import { GuileiError } from '../../../shared/errors';
import { History } from '../../store/database/history';
import { findBatch } from '../../store/documents/batches';
import { listSources } from '../../store/documents/sources';
import { findSuccessors } from '../../store/documents/successors';
import { retryUnreached } from '../../store/fields/fields';
import { rememberLibrary, savedFolders } from '../../store/files/settings';
import { removeAbandonedParts } from '../../store/files/write-file';
import { RuleMatches } from '../../store/rules/matches';
import { syncFilingsAtOnce } from '../filing/in-app/sync';
import { Finder } from '../finding/finder';
import { Meaning } from '../finding/meaning';
import { TextVectors } from '../finding/text-vectors';
import { Jobs } from '../jobs/jobs';
import { inSteps } from '../jobs/pacing';
import { Unattended } from '../unattended/unattended';
import type { Context, Services } from './context';
import { FieldFinder } from './field-finder';
import { recheckFiled } from './filed-files';
import { Inboxes, snapshotOf } from './inbox';
import { Latest } from './latest';
import { restoredFolder, type Opened } from './library-files';
import { historyOf } from './roles';
import { ScanReader } from './scan-reader';
import { classifyArrivals, resumeReading } from './source-jobs';
import { Upkeep } from './upkeep';

export class OpenLibrary {
  readonly context: Context;
  private readonly closer = new AbortController();
  private readonly calls = new Set<Promise<unknown>>();
  private closed?: Promise<void>;

  constructor({ library, arrival }: Opened, services: Services) {
    const { emit, nextJobId, workers, encoder } = services;
    const { signal } = this.closer;

    const isBusy = (): boolean => jobs.list().length > 0;
    const isPressed = (): boolean => jobs.isPressed;
    const onChange = (): void => emit({ type: 'changed' });
    const vectors = new TextVectors(library, encoder, signal, isBusy, onChange);
    const upkeep = new Upkeep(library, isPressed, onChange, () => void vectors.wake());
    const fields = new FieldFinder({ library, workers, signal, isBusy: isPressed, onChange });
    const scans = new ScanReader(() => this.context);
    const unattended = new Unattended(() => this.context);
    const jobs = new Jobs(nextJobId, (job) => {
      emit({ type: 'job', job });
      if (isBusy()) return;
      upkeep.wake();
      fields.wake();
      scans.wake();
      unattended.wake();
    });
    this.context = {
      ...services,
      library,
      arrival,
      jobs,
      upkeep,
      scans,
      unattended,
      finder: new Finder(library, encoder, new Meaning(library, encoder, vectors, signal), signal),
      fields,
      history: new History(library),
      ruleMatches: new RuleMatches(library, (steps) => inSteps(steps, this.closer.signal)),
      inboxes: new Inboxes({
        folders: () => listSources(library).flatMap(({ path, watched }) => (watched ? path : [])),
        look(path, signal) {
          const role = findBatch(library, path)?.role ?? 'batch';
          return snapshotOf(services.workers, path, signal, historyOf(library, { role, path }));
        },
        rescan: (folder) => classifyArrivals(this.context, folder),
        tend: (folder) => this.serve(() => unattended.look(folder)),
      }),
      heldRescans: new Map(),
      classifier: new Latest(),
      keyTerms: new Latest(),
      folds: new Latest(),
      closing: { signal: this.closer.signal, report() {} },
    };
  }

  /** Resumes whatever was under way when the library was last open. */
  resume(): void {
    const { dataFolder, library, inboxes, unattended, upkeep, fields, scans } = this.context;
    rememberLibrary(dataFolder, library.path);
    for (const folder of [library.modelFolder, restoredFolder(dataFolder), ...savedFolders(dataFolder)])
      removeAbandonedParts(folder);
    syncFilingsAtOnce(library);
    // An older version found fewer, and a crash may have come before they were found.
    findSuccessors(library);
    void this.serve(recheckFiled);
    resumeReading(this.context);
    inboxes.update();
    unattended.update();
    upkeep.wake();
    scans.wake();
    retryUnreached(library);
    fields.wake();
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
    const { inboxes, jobs, scans, upkeep, library } = this.context;
    this.closer.abort(new GuileiError('cancelled'));
    inboxes.stop();
    await scans.stop();
    // A call that was under way may yet start a job or a watcher, so both are stopped again after it.
    do {
      await Promise.all([jobs.cancelAll(), Promise.allSettled(this.calls)]);
      inboxes.stop();
    } while (this.calls.size || jobs.list().length);
    upkeep.close();
    library.close();
    await setImmediate();
  }
}
