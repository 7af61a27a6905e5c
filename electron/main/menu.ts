import { Menu, type BrowserWindow, type MenuItemConstructorOptions as Item } from 'electron';
import { SCREENS, type Command } from '../../shared/bridge';
import type { Words } from './messages';

export interface MenuActions {
  send(command: Command): void;
  showLog(): void;
}

const LINE: Item = { type: 'separator' };

function roles(words: Words, ...names: (keyof Words & Item['role'])[]): Item[] {
  return names.map((role) => ({ role, label: words[role] }));
}

/**
 * The page must get these keys. Windows and Linux only show them here; macOS passes to the menu those that the
 * page leaves, and needs them here for its text fields.
 */
function editing(words: Words): Item[] {
  return [...roles(words, 'undo', 'redo'), LINE, ...roles(words, 'cut', 'copy', 'paste', 'selectAll')].map(
    (item) => ({ ...item, registerAccelerator: false }),
  );
}

export function setMenu(words: Words, actions: MenuActions): void {
  const command = (name: Exclude<Command['name'], 'openFile'>, accelerator?: string): Item => ({
    label: words[name],
    accelerator,
    click: () => actions.send({ name }),
  });
  const isMac = process.platform === 'darwin';
  const onMac = (...items: Item[]): Item[] => (isMac ? items : []);

  const template: Item[] = [
    ...onMac({
      label: words.name,
      submenu: [
        ...roles(words, 'about'),
        LINE,
        ...roles(words, 'hide', 'hideOthers', 'unhide'),
        LINE,
        ...roles(words, 'quit'),
      ],
    }),
    {
      label: words.file,
      submenu: [
        command('newLibrary', 'CmdOrCtrl+N'),
        command('openLibrary', 'CmdOrCtrl+O'),
        command('backUp'),
        LINE,
        command('addFolder', 'CmdOrCtrl+Shift+O'),
        LINE,
        ...roles(words, isMac ? 'close' : 'quit'),
      ],
    },
    { label: words.edit, submenu: editing(words) },
    {
      label: words.view,
      submenu: [
        ...SCREENS.map((screen, index) => command(screen, `CmdOrCtrl+${index + 1}`)),
        LINE,
        // The role's own key needs Shift.
        { role: 'zoomIn', label: words.zoomIn, accelerator: 'CmdOrCtrl+=' },
        ...roles(words, 'zoomOut', 'resetZoom', 'togglefullscreen'),
      ],
    },
    ...onMac({ role: 'window', label: words.window, submenu: roles(words, 'minimize', 'zoom') }),
    {
      role: 'help',
      label: words.help,
      submenu: [
        { label: words.showLog, click: () => actions.showLog() },
        ...(isMac ? [] : roles(words, 'about')),
      ],
    },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}

/** Electron has none of its own, even in text fields. */
export function offerContextMenu(window: BrowserWindow, words: () => Words): void {
  window.webContents.on('context-menu', (_, { isEditable, selectionText }) => {
    if (isEditable || selectionText)
      Menu.buildFromTemplate(isEditable ? editing(words()) : roles(words(), 'copy')).popup({ window });
  });
}
