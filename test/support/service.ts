import { EventEmitter, on } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { createService } from '../../electron/service/service';
import { CALLS } from '../../shared/calls';
import { fromReply } from '../../shared/errors';
import { event } from '../../shared/jobs';
import { folderOf } from './files';

/** The real handlers on a real database. Every answer and event is checked against the contract. */
export function openService(dataFolder = folderOf()) {
  const events = new EventEmitter();
  const places = { dataFolder, libraryPath: join(dataFolder, 'library.guileidb') };
  const service = createService(places, (sent) => events.emit('job', event.parse(sent).job));
  let closed;
  const close = () => (closed ??= service.close());
  onTestFinished(close);

  const call = async (name, input) => CALLS[name].output.parse(fromReply(await service.call(name, input)));

  /** Starts a job and returns it as it ended. */
  async function run(name, input, onReport = () => {}) {
    const reports = on(events, 'job');
    const { id } = await call(name, input);
    for await (const [job] of reports) {
      if (job.id !== id) continue;
      if (job.state !== 'waiting' && job.state !== 'running') return job;
      await onReport(job);
    }
  }

  const list = async (query) => (await call('documents.list', { query, offset: 0, limit: 500 })).rows;
  const modelFolder = `${places.libraryPath}.models`;
  const modelFiles = () => readdirSync(modelFolder).map((name) => join(modelFolder, name));
  return { ...places, modelFiles, service, call, run, list, close, overview: () => call('library.overview') };
}
