name: Build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    # Native modules are compiled at install, so each package is built on its own system.
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm ci

      - name: Lint and check types
        if: runner.os == 'Linux'
        run: npm run lint && npm run typecheck

      - name: Package
        run: npm run package
      - uses: actions/upload-artifact@v5
        with:
          name: guilei-${{ runner.os }}
          path: release/Guilei-*
          if-no-files-found: error

      # With the binary there, the end-to-end tests run in Electron.
      - name: Fetch Electron
        run: npx --no install-electron
      - name: Test
        if: runner.os != 'Linux'
        run: npm test
      - name: Test on a virtual display
        if: runner.os == 'Linux'
        run: |
          # Ubuntu otherwise denies Chromium's sandbox its namespaces.
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          xvfb-run --auto-servernum --server-args='-screen 0 1600x1000x24' npm test
