// Which file may import which, for dependency-cruiser. Imports of types count too.

/** A layer of electron/ may import only the layers after it. */
const LAYERS = [
  'main',
  'preload',
  'cli',
  'api',
  'browser',
  'service',
  'store',
  'pack',
  'readers',
  'text',
  'learn',
];

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    forbid('no-circles', {}, { circular: true }),
    ...LAYERS.slice(1).map((layer, depth) =>
      forbid(
        'imports-point-down-the-layers',
        { path: `^electron/${layer}/` },
        { path: `^electron/(${LAYERS.slice(0, depth + 1).join('|')})/` },
      ),
    ),
    forbid('electron-imports-no-renderer', { path: '^electron/' }, { path: '^renderer/' }),
    forbid('renderer-imports-only-shared', { path: '^renderer/' }, { path: '^electron/' }),
    forbid('shared-stands-alone', { path: '^shared/' }, { path: '^(electron|renderer)/' }),
    forbid(
      'only-main-and-preload-use-electron',
      { pathNot: '^electron/(main|preload)/' },
      { path: 'node_modules/electron/' },
    ),
    forbid('no-io-here', { path: '^(electron/learn|renderer|shared)/' }, { dependencyTypes: ['core'] }),
    forbid(
      'features-import-only-common-and-themselves',
      { path: '^renderer/(?!app/)([^/]+)/' },
      { path: '^renderer/', pathNot: '^renderer/(common|locales|$1)/' },
    ),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^electron/learn/assembly/' },
  },
};
