import { withShownClasses } from '../../shared/classes/class-paths';
import { CALLS, type CallName } from '../../shared/calls';
import { GuileiError, toReply, type Reply } from '../../shared/errors';
import type { ServiceEvent } from '../../shared/jobs';
import type { Context, Handlers, Services } from './library/context';
import { appHandlers } from './handlers/app';
import { batchHandlers } from './handlers/batches';
import { comparisonHandlers } from './handlers/comparison';
import { documentHandlers } from './handlers/documents';
import { evaluationHandlers } from './handlers/evaluations';
import { fieldHandlers } from './handlers/fields';
import { filingHandlers } from './handlers/filings';
import { groupHandlers } from './handlers/groups';
import { libraryHandlers } from './handlers/library';
import { ruleHandlers } from './handlers/rules';
import { estimateHandlers } from './handlers/estimates';
import { unattendedHandlers } from './handlers/unattended';
import { modelHandlers } from './handlers/models';
import { packHandlers } from './handlers/pack';
import { scanHandlers } from './handlers/scans';
import { pageHandlers } from './handlers/pages';
import { explanationHandlers } from './handlers/explanations';
import { Jobs } from './jobs/jobs';
import type { Places } from './process/locations';
import { openLastLibrary, openLibraryFile } from './library/library-files';
import { editAhead } from './library/long-edits';
import { OpenLibrary } from './library/opening';
import { defaultThreads } from './workers/pool';
import { EncoderPool } from './pack/encoder-pool';
import { DocumentPool } from './workers/document-pool';

export interface Service {
  /**
   * Never rejects: a failure is part of the reply. `shown` is the path of the library that the caller shows. Classes
   * leave the service only in their shown form.
   */
  call(name: string, input: unknown, shown?: unknown): Promise<Reply<unknown>>;
  close(): Promise<void>;
}

const HANDLERS: Handlers = {
  ...appHandlers,
  ...libraryHandlers,
  ...documentHandlers,
  ...evaluationHandlers,
  ...fieldHandlers,
  ...filingHandlers,
  ...modelHandlers,
  ...packHandlers,
  ...pageHandlers,
  ...scanHandlers,
  ...batchHandlers,
  ...groupHandlers,
  ...ruleHandlers,
  ...estimateHandlers,
  ...unattendedHandlers,
  ...comparisonHandlers,
  ...explanationHandlers,
};

/** These calls do not depend on which library is open. Any other is refused if the caller shows another. */
const ANY_LIBRARY = /^(settings\.|folders\.|jobs\.|pack\.|library\.(overview|open|leaveSample|preview))/;

function handle(context: Context, name: string, input: unknown, shown: unknown): unknown {
  if (shown && shown !== context.library.path && !ANY_LIBRARY.test(name))
    throw new GuileiError('library-switched');
  if (!Object.hasOwn(CALLS, name)) throw new GuileiError('bad-request', { detail: name });
  const parsed = CALLS[name as CallName].input.safeParse(input);
  if (!parsed.success)
    throw new GuileiError('bad-request', { detail: `${name}: ${parsed.error.issues[0]?.message}` });
  return HANDLERS[name as CallName](context, parsed.data as never);
}

export function createService(
  { dataFolder, libraryPath }: Places,
  emit: (event: ServiceEvent) => void,
): Service {
  const first = libraryPath ? openLibraryFile(dataFolder, libraryPath) : openLastLibrary(dataFolder);
  let lastJobId = 0;
  let switched = Promise.resolve();
  const services: Services = {
    dataFolder,
    emit: (event) => emit(withShownClasses(event)),
    workers: new DocumentPool(defaultThreads()),
    encoder: new EncoderPool(dataFolder),
    packJobs: new Jobs(
      () => ++lastJobId,
      (job) => {
        emit({ type: 'job', job });
        // With the pack, the library's texts get their vectors.
        if (job.state === 'done') current.context.upkeep.wake();
      },
    ),
    nextJobId: () => ++lastJobId,
    switchTo(opened) {
      const old = current;
      try {
        old.context.closing.signal.throwIfAborted();
        old.context.jobs.requireIdle();
        current = new OpenLibrary(opened, services);
      } catch (error) {
        opened.library.close();
        throw error;
      }
      switched = old.close();
      current.resume();
      // Tells other tabs to show the new library too.
      emit({ type: 'changed' });
      return current.context;
    },
  };
  services.workers.pack = { encoder: services.encoder };
  let current = new OpenLibrary(first, services);
  current.resume();

  return {
    async call(name, input, shown) {
      const open = current;
      const reply = await open.serve(async (context) => {
        for (let edit; (edit = editAhead(context.library, name));) await edit;
        return toReply(() => handle(context, name, input, shown));
      });
      // Whoever switched libraries may go on to move or copy the old one's file.
      if (open !== current) await open.close();
      return withShownClasses(reply);
    },

    async close() {
      await Promise.all([switched, current.close(), services.packJobs.cancelAll()]);
      await Promise.all([services.workers.close(), services.encoder.close()]);
    },
  };
}
