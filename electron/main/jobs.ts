import { dialog, type BrowserWindow } from 'electron';
import { isUnfinished, type Job, type ServiceEvent } from '../../shared/jobs';
import type { Messages } from './messages';
import { bringToFront } from './window';

/** Electron's values for no bar, and for a bar without a measure. */
const NO_BAR = -1;
const UNMEASURED = 2;

/**
 * Shows the running job in the task bar, and asks before the window closes on it, unless `hide` puts it in the tray.
 * Returns the event listener.
 */
export function followJobs(
  window: BrowserWindow,
  messages: () => Messages,
  hide: () => boolean,
): (event: ServiceEvent) => void {
  const unfinished = new Map<number, Job>();
  let isAsking = false;

  async function askToQuit(): Promise<void> {
    const { name, quitQuestion, quitDetail, keepWorking, quit } = messages();
    isAsking = true;
    bringToFront(window);
    const { response } = await dialog.showMessageBox(window, {
      type: 'question',
      title: name,
      message: quitQuestion,
      detail: quitDetail,
      buttons: [keepWorking, quit],
      defaultId: 0,
      cancelId: 0,
      noLink: true,
    });
    isAsking = false;
    if (response === 1) window.destroy();
  }

  // Quitting closes the window first, so this covers both.
  window.on('close', (event) => {
    if (hide()) return event.preventDefault();
    if (!unfinished.size) return;
    event.preventDefault();
    if (!isAsking) void askToQuit();
  });

  return (event) => {
    if (event.type === 'restarted' || event.type === 'stopped') unfinished.clear();
    if (event.type === 'job') {
      const { job } = event;
      if (isUnfinished(job)) unfinished.set(job.id, job);
      else unfinished.delete(job.id);
    }
    const [first] = unfinished.values();
    window.setProgressBar(first ? first.fraction || UNMEASURED : NO_BAR);
  };
}
