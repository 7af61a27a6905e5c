import { mkdirSync, readFileSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import * as z from 'zod';
import { settings, type Settings } from '../../../shared/calls';
import { writeWhole } from './write-file';

const SETTINGS = 'settings.json';
const RECENT = 'recent.json';
const RECENT_LIBRARIES = 8;

function readJson<T>(path: string, schema: z.ZodType<T>, fallback: unknown): T {
  try {
    return schema.parse(JSON.parse(readFileSync(path, 'utf8')));
  } catch {
    return schema.parse(fallback);
  }
}

/** Settings that are missing or unreadable fall back to following the system. */
export function readSettings(dataFolder: string): Settings {
  return readJson(join(dataFolder, SETTINGS), settings, {});
}

export async function writeSettings(dataFolder: string, value: Settings): Promise<void> {
  await mkdir(dataFolder, { recursive: true });
  await writeWhole(join(dataFolder, SETTINGS), JSON.stringify(value, null, 2));
}

/** The last opened first. */
export function recentLibraries(dataFolder: string): string[] {
  return readJson(join(dataFolder, RECENT), z.array(z.string()), []);
}

export const defaultLibraryPath = (dataFolder: string): string => join(dataFolder, 'library.guileidb');

/** The default library never drops off the list, since nobody knows where its file is. */
export function rememberLibrary(dataFolder: string, path: string): void {
  const paths = [...new Set([path, ...recentLibraries(dataFolder)])].filter(
    (recent, i) => i < RECENT_LIBRARIES || recent === defaultLibraryPath(dataFolder),
  );
  mkdirSync(dataFolder, { recursive: true });
  writeFileAtomic.sync(join(dataFolder, RECENT), JSON.stringify(paths, null, 2));
}
