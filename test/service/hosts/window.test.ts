// The first `npm start`: Electron's own installer against a mirror and a proxy on this machine, and a stand-in binary.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, copyFileSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { downloadBinary, findBinary, findElectronPackage } from '../../../electron/cli/electron-binary';
import { runElectron } from '../../../electron/cli/window';
import { fileOf, folderOf } from '../../support/files';

afterEach(() => void (vi.unstubAllEnvs(), vi.restoreAllMocks()));

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `127.0.0.1:${server.address().port}`;
}

function captureErrors() {
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  return () => write.mock.calls.map(([text]) => String(text)).join('');
}

describe.runIf(process.platform === 'linux')('the first start', () => {
  it('downloads from ELECTRON_MIRROR through npm’s proxy', async () => {
    const zip = zipSync({ electron: Buffer.from('stand-in') });
    const folder = folderOf({
      'package.json': '{"version":"45.0.0"}',
      'checksums.json': JSON.stringify({
        [`electron-v45.0.0-linux-${process.arch}.zip`]: createHash('sha256').update(zip).digest('hex'),
      }),
    });
    copyFileSync(join(findElectronPackage(), 'install.js'), join(folder, 'install.js'));
    symlinkSync(dirname(findElectronPackage()), join(folder, 'node_modules'));

    const mirror = await listen(createServer((_, response) => response.end(zip)));
    const tunnels = [];
    const proxy = createServer().on('connect', ({ url }, socket) => {
      tunnels.push(url);
      socket.write('HTTP/1.1 200 OK\r\n\r\n');
      const onward = connect(Number(mirror.split(':')[1]), '127.0.0.1');
      socket
        .on('error', () => {})
        .pipe(onward)
        .pipe(socket);
    });
    for (const name of Object.keys(process.env).filter((name) => /proxy|mirror/i.test(name)))
      vi.stubEnv(name, undefined);
    vi.stubEnv('npm_config_proxy', `http://${await listen(proxy)}`);
    vi.stubEnv('ELECTRON_MIRROR', `http://${mirror}/`);
    vi.stubEnv('electron_config_cache', folderOf());
    const said = captureErrors();

    expect(findBinary(folder)).toBeUndefined();
    expect(readFileSync(await downloadBinary(folder), 'utf8')).toBe('stand-in');
    expect(tunnels).toEqual([mirror]);
    expect(said()).toContain('ELECTRON_MIRROR');
  });

  it('asks for this Node’s architecture, which under Rosetta the installer would not choose', async () => {
    const folder = folderOf({
      'install.js': "require('fs').writeFileSync(`${__dirname}/arch`, String(process.env.npm_config_arch))",
    });
    vi.stubEnv('npm_config_arch', undefined);
    captureErrors();
    await downloadBinary(folder);
    expect(readFileSync(join(folder, 'arch'), 'utf8')).toBe(process.arch);
  });

  it.each([
    ['FATAL: The SUID sandbox helper binary was found, but is not configured correctly.', true],
    ['libnss3.so: cannot open shared object file', false],
  ])('passes on “%s”, with the sandbox’s cure only where it applies', async (complaint, isSandbox) => {
    const binary = fileOf('electron', `#!/bin/sh\necho '${complaint}' >&2\nexit 133\n`);
    chmodSync(binary, 0o755);
    const said = captureErrors();
    expect(await runElectron(binary, [])).toBe(false);
    expect(said()).toContain(complaint);
    expect(said().includes(`sudo chmod 4755 '${dirname(binary)}/chrome-sandbox'`)).toBe(isSandbox);
  });
});
