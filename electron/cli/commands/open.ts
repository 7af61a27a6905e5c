import { openOnDesktop, startBrowserHost } from '../../browser/host';
import { findPlaces } from '../../service/process/locations';
import type { CommonOptions } from '../options';
import { print, printJson } from '../print';
import { hasDisplay, runWindow } from '../window';

export interface OpenOptions extends CommonOptions {
  browser?: boolean;
}

export async function open(library: string | undefined, options: OpenOptions): Promise<void> {
  const places = findPlaces(library);
  if (!options.browser) {
    const obstacle = await runWindow(places.libraryPath ?? '');
    if (!obstacle) return;
    process.stderr.write(`${obstacle}, so Guilei will run in your browser.\n`);
  }

  const host = await startBrowserHost(places);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void host.close());
  if (options.json) return printJson({ address: host.address });
  print(`Guilei is at ${host.address}\nPress Ctrl+C to stop it.`);
  // The address is printed, so a browser that fails to start costs nothing.
  if (hasDisplay()) await openOnDesktop(host.address);
}
