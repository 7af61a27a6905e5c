import { CALLS, type CallName } from '../../shared/calls';
import { GuileiError, toReply, type Reply } from '../../shared/errors';
import type { ServiceEvent } from '../../shared/jobs';
import { Library } from '../store/database/library';
import type { Context, Handlers } from './library/context';
import { appHandlers } from './handlers/app';
import { batchHandlers } from './handlers/batches';
import { comparisonHandlers } from './handlers/comparison';
import { documentHandlers } from './handlers/documents';
import { evaluationHandlers } from './handlers/evaluations';
import { filingHandlers } from './handlers/filings';
import { libraryHandlers } from './handlers/library';
import { modelHandlers } from './handlers/models';
import { explanationHandlers } from './handlers/explanations';
import { Jobs } from './jobs/jobs';
import type { Places } from './process/locations';
import { equip, openLastLibrary, putAway, takeUp } from './library/opening';
import { defaultThreads } from './workers/pool';
import { DocumentPool } from './workers/document-pool';

export interface Service {
  /** Never rejects: a failure is part of the reply. */
  call(name: string, input: unknown): Promise<Reply<unknown>>;
  close(): Promise<void>;
}

const HANDLERS: Handlers = {
  ...appHandlers,
  ...libraryHandlers,
  ...documentHandlers,
  ...evaluationHandlers,
  ...filingHandlers,
  ...modelHandlers,
  ...batchHandlers,
  ...comparisonHandlers,
  ...explanationHandlers,
};

export function createService(
  { dataFolder, libraryPath }: Places,
  emit: (event: ServiceEvent) => void,
): Service {
  const closer = new AbortController();
  const jobs = new Jobs((job) => {
    emit({ type: 'job', job });
    if (!jobs.list().length) context.upkeep.wake();
  });
  const library = libraryPath ? new Library(libraryPath) : openLastLibrary(dataFolder);
  const context: Context = {
    dataFolder,
    jobs,
    emit,
    closing: { signal: closer.signal, report() {} },
    workers: new DocumentPool(defaultThreads()),
    ...equip(library, { jobs, emit }),
  };
  takeUp(context);
  return {
    call: (name, input) =>
      toReply(() => {
        if (!Object.hasOwn(CALLS, name)) throw new GuileiError('bad-request', { detail: name });
        const parsed = CALLS[name as CallName].input.safeParse(input);
        if (!parsed.success)
          throw new GuileiError('bad-request', { detail: `${name}: ${parsed.error.issues[0]?.message}` });
        return HANDLERS[name as CallName](context, parsed.data as never);
      }),

    async close() {
      closer.abort(new GuileiError('cancelled'));
      await context.inboxes.stop();
      await context.jobs.cancelAll();
      await context.workers.close();
      await putAway(context);
    },
  };
}
