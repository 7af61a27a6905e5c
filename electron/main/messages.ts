// The words of menus and native dialogs. The page has its own, in renderer/locales.
import { app } from 'electron';
import type { Settings } from '../../shared/calls';
import { ERRORS_EN } from '../../shared/errors.en';
import { ERRORS_ZH } from '../../shared/errors.zh';

const en = {
  name: 'Guilei',
  // An ampersand marks the letter that opens a menu with Alt.
  file: '&File',
  newLibrary: 'New Library…',
  openLibrary: 'Open Library…',
  backUp: 'Back Up Library…',
  addFolder: 'Add Folder…',
  close: 'Close Window',
  quit: 'Quit Guilei',
  edit: '&Edit',
  undo: 'Undo',
  redo: 'Redo',
  cut: 'Cut',
  copy: 'Copy',
  paste: 'Paste',
  selectAll: 'Select All',
  view: '&View',
  library: 'Library',
  classify: 'Classify',
  evaluate: 'Evaluate',
  zoomIn: 'Zoom In',
  zoomOut: 'Zoom Out',
  resetZoom: 'Actual Size',
  togglefullscreen: 'Full Screen',
  window: 'Window',
  minimize: 'Minimise',
  zoom: 'Zoom',
  hide: 'Hide Guilei',
  hideOthers: 'Hide Others',
  unhide: 'Show All',
  help: '&Help',
  showLog: 'Show Log File',
  about: 'About Guilei',
  notSaved:
    'The file could not be saved. Check that the disk has free space and that the file is not open in another program, then export again.',
  quitQuestion: 'Guilei is still working. Quit anyway?',
  quitDetail: 'The unfinished work will be cancelled.',
  keepWorking: 'Keep Working',
  pageDied: 'The window stopped unexpectedly. Your library is not affected.',
  reload: 'Reload',
  open: 'Open Guilei',
  filed: (filed: number, setAside: number): string =>
    `Filed: ${filed}.${setAside ? ` Copies set aside: ${setAside}.` : ''} Click to see or undo.`,
  held: 'Some files were not filed, and wait for your word. Click to see why.',
  errors: ERRORS_EN as Record<keyof typeof ERRORS_EN, string>,
};

export type Messages = typeof en;

const zh: Messages = {
  name: '归类',
  file: '文件(&F)',
  newLibrary: '新建文档库…',
  openLibrary: '打开文档库…',
  backUp: '备份文档库…',
  addFolder: '添加文件夹…',
  close: '关闭窗口',
  quit: '退出归类',
  edit: '编辑(&E)',
  undo: '撤销',
  redo: '重做',
  cut: '剪切',
  copy: '复制',
  paste: '粘贴',
  selectAll: '全选',
  view: '视图(&V)',
  library: '文档库',
  classify: '分类',
  evaluate: '评估',
  zoomIn: '放大',
  zoomOut: '缩小',
  resetZoom: '实际大小',
  togglefullscreen: '全屏',
  window: '窗口',
  minimize: '最小化',
  zoom: '缩放',
  hide: '隐藏归类',
  hideOthers: '隐藏其他',
  unhide: '全部显示',
  help: '帮助(&H)',
  showLog: '显示日志文件',
  about: '关于归类',
  notSaved: '文件未能保存。请确认磁盘空间充足，且文件没有在其他程序中打开，再重新导出。',
  quitQuestion: '归类还有任务在进行，仍要退出吗？',
  quitDetail: '未完成的任务将被取消。',
  keepWorking: '继续任务',
  pageDied: '窗口意外停止，文档库不受影响。',
  reload: '重新载入',
  open: '打开归类',
  filed: (filed, setAside) =>
    `已自动归档 ${filed} 个文件${setAside ? `，另存放了 ${setAside} 个副本` : ''}。点击查看或撤销。`,
  held: '有些文件还没有归档，需要你确认。点击查看原因。',
  errors: ERRORS_ZH,
};

/** The app's locale is the page's `navigator.language`, so both follow the system alike. */
export function messagesFor({ language }: Settings): Messages {
  return (language === 'system' ? app.getLocale() : language).startsWith('zh') ? zh : en;
}
