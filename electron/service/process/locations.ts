import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import envPaths from 'env-paths';

/** A file that the build made, found the same way from the sources and from the bundles. */
export function builtFile(path: string): string {
  return createRequire(import.meta.url).resolve(`#dist/${path}`);
}

export interface Places {
  /** Holds the settings, the sample and the default library. */
  dataFolder: string;
  /** By default, the one last opened. */
  libraryPath?: string;
}

export function findPlaces(libraryPath?: string): Places {
  const dataFolder = resolve(process.env.GUILEI_HOME || envPaths('guilei', { suffix: '' }).data);
  return { dataFolder, libraryPath: libraryPath && resolve(libraryPath) };
}
