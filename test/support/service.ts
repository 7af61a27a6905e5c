import { EventEmitter, on } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { createService } from '../../electron/service/service';
import { Library } from '../../electron/store/database/library';
import { pauseScans } from '../../electron/store/files/settings';
import { CALLS } from '../../shared/calls';
import { fromReply } from '../../shared/errors';
import { event } from '../../shared/jobs';
import { folderOf, sortedFiles } from './files';

// SQLite's random() takes no seed, so a hash of the id stands in for it: the review asks the same questions on every run.
const runSql = Library.prototype.run;
Library.prototype.run = function (sql, ...values) {
  return runSql.call(this, sql.replace('random()', '(d.id * 2654435761) % 4294967296'), ...values);
};

/** The real handlers on a real database. Every answer and event is checked against the contract. */
export function openService(dataFolder = folderOf(), libraryPath = join(dataFolder, 'library.guileidb')) {
  // Scans are read only where a test asks for it, so that no other finds its documents changing.
  if (!existsSync(libraryPath)) pauseScans(dataFolder, true);
  const events = new EventEmitter();
  const places = { dataFolder, libraryPath };
  const service = createService(places, (sent) => events.emit(sent.type, event.parse(sent).job ?? sent));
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

  const listWithFields = async (query) =>
    (await call('documents.list', { query, offset: 0, limit: 500 })).rows;
  /** Fields are found in the background, and would make two lists of the same documents differ. */
  const list = async (query) => (await listWithFields(query)).map((row) => ({ ...row, fields: undefined }));
  const modelFolder = `${places.libraryPath}.models`;
  const modelFiles = () => readdirSync(modelFolder).map((name) => join(modelFolder, name));
  const overview = () => call('library.overview');
  const until = (isMet) => vi.waitUntil(isMet, { timeout: 60_000, interval: 20 });
  /** Waits for the jobs that others start, and for the search index. */
  const idle = () => until(async () => !(await call('jobs.list')).length && !(await overview()).unindexed);
  const readScans = async () => {
    await call('scans.pause', { isPaused: false });
    await until(async () => !(await call('scans.state')).waiting);
    // This waits for the last of them to be classified.
    await call('scans.pause', { isPaused: true });
  };
  /** The library's documents as { name: class }. */
  const labels = async (query = {}) =>
    Object.fromEntries((await list({ in: 'library', ...query })).map(({ name, label }) => [name, label]));
  const idOf = async (name, query = { in: 'library' }) =>
    (await list(query)).find((row) => row.name === name).id;
  const classId = async (name) => (await overview()).classes.find((entry) => entry.name === name).id;
  return {
    ...places,
    modelFiles,
    service,
    events,
    call,
    run,
    list,
    listWithFields,
    close,
    overview,
    until,
    idle,
    readScans,
    labels,
    idOf,
    classId,
  };
}

export const AUTO = { method: 'auto', options: {} };

export async function withSorted(files = sortedFiles(), choice = undefined) {
  const app = openService();
  const path = folderOf(files);
  expect(await app.run('library.add', { path, choice })).toMatchObject({ state: 'done' });
  return { ...app, path, rescan: async () => (await app.run('library.add', { path })).outcome };
}

export async function trained(files) {
  const app = await withSorted(files);
  expect(await app.run('models.train', AUTO)).toMatchObject({ state: 'done' });
  return app;
}
