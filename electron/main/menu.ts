import { Menu, type BrowserWindow, type MenuItemConstructorOptions as Item } from 'electron';
import { PLACES, type Command } from '../../shared/bridge';
import type { Messages } from './messages';

export interface MenuActions {
  send(command: Command): void;
  showLog(): void;
}

const LINE: Item = { type: 'separator' };

function roles(messages: Messages, ...names: (keyof Messages & Item['role'])[]): Item[] {
  return names.map((role) => ({ role, label: messages[role] }));
}

/**
 * The page must get these keys. Windows and Linux only show them here; macOS passes to the menu those that the
 * page leaves, and needs them here for its text fields.
 */
function editing(messages: Messages): Item[] {
  return [
    ...roles(messages, 'undo', 'redo'),
    LINE,
    ...roles(messages, 'cut', 'copy', 'paste', 'selectAll'),
  ].map((item) => ({ ...item, registerAccelerator: false }));
}

export function setMenu(messages: Messages, actions: MenuActions): void {
  const command = (name: Exclude<Command['name'], 'openFile'>, accelerator?: string): Item => ({
    label: messages[name],
    accelerator,
    click: () => actions.send({ name }),
  });
  const isMac = process.platform === 'darwin';
  const onMac = (...items: Item[]): Item[] => (isMac ? items : []);

  const template: Item[] = [
    ...onMac({
      label: messages.name,
      submenu: [
        ...roles(messages, 'about'),
        LINE,
        ...roles(messages, 'hide', 'hideOthers', 'unhide'),
        LINE,
        ...roles(messages, 'quit'),
      ],
    }),
    {
      label: messages.file,
      submenu: [
        command('newLibrary', 'CmdOrCtrl+N'),
        command('openLibrary', 'CmdOrCtrl+O'),
        command('backUp'),
        LINE,
        command('addFolder', 'CmdOrCtrl+Shift+O'),
        LINE,
        ...roles(messages, isMac ? 'close' : 'quit'),
      ],
    },
    { label: messages.edit, submenu: editing(messages) },
    {
      label: messages.view,
      submenu: [
        ...PLACES.map((place, index) => command(place, `CmdOrCtrl+${index + 1}`)),
        LINE,
        // The role's own key needs Shift.
        { role: 'zoomIn', label: messages.zoomIn, accelerator: 'CmdOrCtrl+=' },
        ...roles(messages, 'zoomOut', 'resetZoom', 'togglefullscreen'),
      ],
    },
    ...onMac({ role: 'window', label: messages.window, submenu: roles(messages, 'minimize', 'zoom') }),
    {
      role: 'help',
      label: messages.help,
      submenu: [
        { label: messages.showLog, click: () => actions.showLog() },
        ...(isMac ? [] : roles(messages, 'about')),
      ],
    },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}

/** Electron has none of its own, even in text fields. */
export function offerContextMenu(window: BrowserWindow, messages: () => Messages): void {
  window.webContents.on('context-menu', (_, { isEditable, selectionText }) => {
    if (isEditable || selectionText)
      Menu.buildFromTemplate(isEditable ? editing(messages()) : roles(messages(), 'copy')).popup({ window });
  });
}
