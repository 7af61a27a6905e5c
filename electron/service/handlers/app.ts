import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname } from 'node:path';
import { compareNames } from '../../../shared/names';
import { listChildren } from '../../readers/folder';
import { pathError } from '../../readers/path-kind';
import { readSettings, writeSettings } from '../../store/files/settings';
import type { Handlers } from '../library/context';
import { newPath, realPath, withEnding } from '../paths';

export const appHandlers: Handlers<'settings' | 'jobs' | 'folders'> = {
  'settings.get': ({ dataFolder }) => readSettings(dataFolder),
  'settings.set': ({ dataFolder }, settings) => writeSettings(dataFolder, settings),

  'jobs.list': ({ jobs, packJobs }) => [...jobs.list(), ...packJobs.list()],
  'jobs.cancel': ({ jobs, packJobs }, { jobId }) => [jobs, packJobs].forEach((queue) => queue.cancel(jobId)),

  'folders.findFile': (_, input) => {
    const path = withEnding(newPath(input.path), input.ending);
    return existsSync(path) ? path : null;
  },

  'folders.list': (_, input) => {
    const path = realPath(input.path ?? homedir());
    try {
      const children = listChildren(path)
        .filter(({ isPassedOver }) => !isPassedOver)
        .map(({ name, path, isFolder }) => ({ name, path, isFolder }))
        .sort((a, b) => Number(b.isFolder) - Number(a.isFolder) || compareNames(a.name, b.name));
      return { path, parent: dirname(path) === path ? null : dirname(path), children };
    } catch (error) {
      throw pathError(path, error);
    }
  },
};
