import type { WebContents } from 'electron';
import { CHANNELS, type Command } from '../../shared/bridge';

/** Passes commands to the page, and keeps those that come while it is not listening. */
export class Commands {
  private readonly queue: Command[] = [];
  private page?: WebContents;

  send(...commands: Command[]): void {
    this.queue.push(...commands);
    if (!this.page || this.page.isDestroyed()) return;
    for (const command of this.queue.splice(0)) this.page.send(CHANNELS.command, command);
  }

  open(paths: string[]): void {
    this.send(...paths.map((path) => ({ name: 'openFile' as const, path })));
  }

  connect(page: WebContents): void {
    this.page = page;
    page.once('render-process-gone', () => (this.page = undefined));
    this.send();
  }
}
