import type { Bridge } from '../../shared/bridge';
import type { CallName, Input, Output } from '../../shared/calls';
import { fromReply, GuileiError, type Reply } from '../../shared/errors';
import type { ServiceEvent } from '../../shared/jobs';

declare global {
  interface Window {
    /** Put there by Electron's preload. */
    guilei?: Bridge<File>;
  }
}

function browserBridge(): Bridge<File> {
  const address = (name: string): string =>
    `/api/${name}?token=${encodeURIComponent(location.hash.slice(1))}`;
  const events = new EventSource(address('events'));
  // No call goes out before events can come in, or a short job could end unheard.
  const connected = new Promise((resolve) => (events.onopen = events.onerror = resolve));
  return {
    async call(name, input, shown) {
      await connected;
      const response = await fetch(address(name), {
        method: 'POST',
        body: JSON.stringify({ input, shown }),
      }).catch(() => null);
      if (!response?.ok) throw new GuileiError('disconnected');
      return (await response.json()) as Reply<unknown>;
    },
    listen(listener) {
      events.addEventListener('message', ({ data }) => listener(JSON.parse(data as string) as ServiceEvent));
      events.addEventListener('error', () => {
        events.close();
        listener({ type: 'stopped' });
      });
    },
  };
}

export const host = window.guilei ?? browserBridge();

let shownLibrary: string | undefined;

/** From now on the service refuses this page's calls while another library is open, as after a switch in another tab. */
export function expectLibrary(path: string): void {
  shownLibrary = path;
}

/** Calls the service, and throws its failure. */
export async function call<Name extends CallName>(
  name: Name,
  ...[input]: undefined extends Input<Name> ? [] : [Input<Name>]
): Promise<Output<Name>> {
  // Vue's proxies cannot cross IPC.
  const plain: unknown = input && JSON.parse(JSON.stringify(input));
  return fromReply(await host.call(name, plain, shownLibrary)) as Output<Name>;
}

/** The `catch` of a call made in the background: a switch of library is then no failure, only no answer. */
export function unlessSwitched(error: unknown): undefined {
  if (error instanceof GuileiError && error.failure.code === 'library-switched') return undefined;
  throw error;
}

/** Saves a file the host's own way: a save dialog in Electron, a download in a browser. */
export function saveFile(name: string, base64: string): void {
  const text = atob(base64);
  // A plain loop, since a callback for each byte of a large workbook stalls the window for seconds.
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  if (host.saveFile) return void host.saveFile(name, bytes);
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
