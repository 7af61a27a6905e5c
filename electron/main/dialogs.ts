import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { app, dialog, type BrowserWindow, type FileFilter, type OpenDialogOptions } from 'electron';
import { PATH_KINDS, type PathKind } from '../../shared/bridge';
import { withEnding } from '../service/paths';
import { rememberSaving } from '../store/files/settings';
import { writeWhole } from '../store/files/write-file';
import type { Messages } from './messages';

const OPEN_PROPERTIES = {
  folder: ['openDirectory', 'createDirectory'],
  file: ['openFile'],
  files: ['openFile', 'multiSelections'],
} satisfies Record<string, OpenDialogOptions['properties']>;

const memory = (): string => join(app.getPath('userData'), 'last-folder.txt');

/** Left alone, Electron starts every dialog in Downloads. */
function lastFolder(): string {
  const folder = existsSync(memory()) ? readFileSync(memory(), 'utf8') : '';
  return existsSync(folder) ? folder : app.getPath('home');
}

async function remember(path: string): Promise<void> {
  // Forgetting the folder is no reason to lose the user's choice.
  await writeWhole(memory(), dirname(path)).catch(() => {});
}

function filtersFor(extensions?: string[]): FileFilter[] {
  return extensions ? [{ name: extensions.join(', ').toUpperCase(), extensions }] : [];
}

async function chooseNewFile(
  window: BrowserWindow,
  defaultPath: string,
  extension: string,
): Promise<string[]> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: withEnding(defaultPath, extension),
    filters: filtersFor([extension]),
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled) return [];
  // Linux adds no extension, and so has not asked before replacing the file that has it.
  const path = withEnding(filePath, extension);
  return path !== filePath && existsSync(path) ? chooseNewFile(window, path, extension) : [path];
}

export async function choosePaths(window: BrowserWindow, kind: PathKind, name: string): Promise<string[]> {
  const { wants, extensions } = PATH_KINDS[kind];
  const paths =
    wants === 'new-file'
      ? await chooseNewFile(window, join(lastFolder(), basename(name)), extensions![0]!)
      : (
          await dialog.showOpenDialog(window, {
            defaultPath: lastFolder(),
            filters: filtersFor(extensions),
            properties: OPEN_PROPERTIES[wants],
          })
        ).filePaths;
  if (paths[0]) await remember(paths[0]);
  return paths;
}

/** Not a download, which writes straight over the old file and so loses it on a full disk. */
export async function saveFile(
  window: BrowserWindow,
  { name, bytes }: { name: string; bytes: Uint8Array },
  dataFolder: string,
  messages: Messages,
): Promise<void> {
  const [path] = await chooseNewFile(window, join(lastFolder(), basename(name)), extname(name).slice(1));
  if (!path) return;
  rememberSaving(dataFolder, path);
  try {
    await writeWhole(path, bytes);
    await remember(path);
  } catch {
    await dialog.showMessageBox(window, { type: 'error', title: messages.name, message: messages.notSaved });
  }
}
