import { readFileSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { settings, type Settings } from '../../shared/calls';
import { writeWhole } from './write-file';

const FILE = 'settings.json';

/** Settings that are missing or unreadable fall back to following the system. */
export function readSettings(dataFolder: string): Settings {
  try {
    return settings.parse(JSON.parse(readFileSync(join(dataFolder, FILE), 'utf8')));
  } catch {
    return settings.parse({});
  }
}

export async function writeSettings(dataFolder: string, value: Settings): Promise<void> {
  await mkdir(dataFolder, { recursive: true });
  await writeWhole(join(dataFolder, FILE), JSON.stringify(value, null, 2));
}
