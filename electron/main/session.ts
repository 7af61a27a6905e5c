import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { app, net, protocol, session } from 'electron';
import { builtFile } from '../service/process/locations';
import { isInside } from '../service/paths';

const SCHEME = 'guilei';
export const ORIGIN = `${SCHEME}://app`;

/** Must run before the app is ready. */
export function prepareSession(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }]);
  // A new session downloads a spelling dictionary, past webRequest and even with checking off, unless it has no language.
  app.on('session-created', (created) => {
    created.setSpellCheckerLanguages([]);
    created.setSpellCheckerEnabled(false);
  });
  // Or Windows would search the network for a proxy.
  app.commandLine.appendSwitch('no-proxy-server');
}

/** Serves the built renderer, and allows no permission and no network. */
export function secureSession(): void {
  const root = dirname(builtFile('renderer/index.html'));
  protocol.handle(SCHEME, (request) => {
    const file = join(root, decodeURIComponent(new URL(request.url).pathname));
    return isInside(file, root) ? net.fetch(pathToFileURL(file).href) : new Response(null, { status: 404 });
  });

  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: /^(https?|wss?):/.test(url) }),
  );
}
