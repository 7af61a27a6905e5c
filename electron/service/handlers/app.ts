import { readdir } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { isTablePath } from '../../../shared/documents';
import { isFolder, isPassedOver } from '../../readers/folder';
import { pathError } from '../../readers/source';
import { readSettings, writeSettings } from '../../store/settings';
import type { Handlers } from '../context';
import { realPath } from '../paths';

export const appHandlers: Handlers<'settings' | 'jobs' | 'folders'> = {
  'settings.get': ({ places }) => readSettings(places.dataFolder),
  'settings.set': ({ places }, settings) => writeSettings(places.dataFolder, settings),

  'jobs.list': ({ jobs }) => jobs.list(),
  'jobs.cancel': ({ jobs }, { jobId }) => jobs.cancel(jobId),

  'folders.list': async (_, input) => {
    const path = realPath(input.path ?? homedir());
    const found = await readdir(path, { withFileTypes: true }).catch((error: unknown) =>
      Promise.reject(pathError(path, error)),
    );
    const byName = new Intl.Collator('zh', { numeric: true });
    const children = found
      .map((child) => ({ name: child.name, path: join(path, child.name), isFolder: isFolder(path, child) }))
      .filter((child) => !isPassedOver(child.name) && (child.isFolder || isTablePath(child.name)))
      .sort((a, b) => Number(b.isFolder) - Number(a.isFolder) || byName.compare(a.name, b.name));
    return { path, parent: dirname(path) === path ? null : dirname(path), children };
  },
};
