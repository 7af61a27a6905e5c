import { mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as z from 'zod';
import { settings, type Settings } from '../../../shared/calls';
import { tryTo, writeWholeSync } from './write-file';

const SETTINGS = 'settings.json';
const RECENT = 'recent.json';
const SAVED_IN = 'saved-in.json';
const PACK_DECLINED = 'pack-declined.json';
const SCANS_PAUSED = 'scans-paused.json';
const RECENT_PATHS = 8;

function readJson<T>(path: string, schema: z.ZodType<T>, fallback: unknown): T {
  try {
    return schema.parse(JSON.parse(readFileSync(path, 'utf8')));
  } catch {
    return schema.parse(fallback);
  }
}

function writeJson(path: string, value: unknown): void {
  tryTo(() => mkdirSync(dirname(path), { recursive: true }));
  writeWholeSync(path, JSON.stringify(value, null, 2));
}

/** Settings that are missing or unreadable fall back to following the system. */
export function readSettings(dataFolder: string): Settings {
  return readJson(join(dataFolder, SETTINGS), settings, {});
}

export function writeSettings(dataFolder: string, value: Settings): void {
  writeJson(join(dataFolder, SETTINGS), value);
}

/** Whether the offer of the language pack has been turned down. */
export const isPackDeclined = (dataFolder: string): boolean =>
  readJson(join(dataFolder, PACK_DECLINED), z.boolean(), false);

export const declinePack = (dataFolder: string): void => writeJson(join(dataFolder, PACK_DECLINED), true);

export const areScansPaused = (dataFolder: string): boolean =>
  readJson(join(dataFolder, SCANS_PAUSED), z.boolean(), false);

export const pauseScans = (dataFolder: string, isPaused: boolean): void =>
  writeJson(join(dataFolder, SCANS_PAUSED), isPaused);

/** The last opened first. */
export function recentLibraries(dataFolder: string): string[] {
  return readJson(join(dataFolder, RECENT), z.array(z.string()), []);
}

export const defaultLibraryPath = (dataFolder: string): string => join(dataFolder, 'library.guileidb');

/** The default library never drops off the list, since nobody knows where its file is. */
export function rememberLibrary(dataFolder: string, path: string): void {
  const paths = [...new Set([path, ...recentLibraries(dataFolder)])].filter(
    (recent, i) => i < RECENT_PATHS || recent === defaultLibraryPath(dataFolder),
  );
  // A full disk must not keep the library from opening.
  tryTo(() => writeJson(join(dataFolder, RECENT), paths));
}

/** The folders that the app last saved in, where it may have been killed halfway through a file. */
export function savedFolders(dataFolder: string): string[] {
  return readJson(join(dataFolder, SAVED_IN), z.array(z.string()), []);
}

export function rememberSaving(dataFolder: string, path: string): void {
  const folders = [...new Set([dirname(path), ...savedFolders(dataFolder)])];
  tryTo(() => writeJson(join(dataFolder, SAVED_IN), folders.slice(0, RECENT_PATHS)));
}
