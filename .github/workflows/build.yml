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
    # Native modules are compiled at install, so each package is built on its own system and processor.
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    env:
      RUN_PACKAGED: npx --no -- vitest run --config build/vitest.config.ts test/e2e/packaged.test.ts
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm

      - run: npm ci
        if: runner.os != 'Linux'
      # A module needs the glibc that it was compiled against, or a later one. Debian 11 has 2.31.
      - name: Install against an old glibc
        if: runner.os == 'Linux'
        run: docker run --rm --user "$(id -u):$(id -g)" -e HOME=/tmp -v "$PWD:/app" -w /app node:24-bullseye npm ci

      - name: Lint and check types
        if: runner.os == 'Linux'
        run: npm run lint && npm run typecheck

      # This downloads the language pack into release/pack, and fails without it. Intel Macs get none.
      - name: Package
        run: npm run package
      - uses: actions/upload-artifact@v5
        with:
          name: guilei-${{ runner.os }}-${{ runner.arch }}
          path: release/Guilei-*
          if-no-files-found: error

      - name: Check that no module needs a glibc after 2.31
        if: runner.os == 'Linux'
        run: |
          newest=$(find release/linux-unpacked \( -name '*.node' -o -name 'libonnxruntime*' \) -exec objdump -T {} + | grep -oP 'GLIBC_2\.\K\d+' | sort -n | tail -1)
          test "$newest" -le 31

      # Ubuntu's restriction on sandboxes is still in force here, as on a user's machine.
      - name: Run the main job and the language pack in the deb and the AppImage
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y ./release/Guilei-*.deb libfuse2t64
          for app in /usr/bin/guilei-desktop "$PWD"/release/Guilei-*.AppImage; do
            GUILEI_APP=$app xvfb-run --auto-servernum --server-args='-screen 0 1600x1000x24' sh -c "$RUN_PACKAGED"
          done
      - name: Run the main job and the language pack in the disk image
        if: runner.os == 'macOS'
        run: |
          hdiutil attach release/Guilei-*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/image"
          GUILEI_APP=$RUNNER_TEMP/image/Guilei.app/Contents/MacOS/Guilei sh -c "$RUN_PACKAGED"
      - name: Run the main job and the language pack in the installed and the portable app
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $folder = "$env:RUNNER_TEMP\归类"
          Start-Process (Resolve-Path release/Guilei-*-setup-*.exe).Path -ArgumentList '/S', "/D=$folder" -Wait
          $installed = (Get-ChildItem $folder -Recurse -Filter Guilei.exe).FullName
          if (-not $installed) { throw 'The installer left no Guilei.exe.' }
          # This machine has the C++ runtime, so running the app would not show that the package lacks it.
          $binaries = (Get-ChildItem $folder -Recurse -Filter onnxruntime.dll).DirectoryName
          if (-not (Test-Path "$binaries\msvcp140.dll")) { throw 'The package has no C++ runtime.' }
          foreach ($app in $installed, (Resolve-Path release/Guilei-*-portable-*.exe).Path) {
            $env:GUILEI_APP = $app
            cmd /c $env:RUN_PACKAGED
            if ($LASTEXITCODE) { exit $LASTEXITCODE }
          }

      # With the binary there, the end-to-end tests run in Electron.
      - name: Fetch Electron
        run: npx --no install-electron
      - name: Give the tests the language pack that was downloaded
        if: matrix.os != 'macos-15-intel'
        shell: bash
        run: printf '%s\n' "GUILEI_TEST_PACK=$GITHUB_WORKSPACE/release" GUILEI_TEST_OCR=1 >>"$GITHUB_ENV"
      - name: Test
        if: runner.os != 'Linux'
        run: npm test
      - name: Test on a virtual display
        if: runner.os == 'Linux'
        run: |
          # Ubuntu otherwise denies Chromium's sandbox its namespaces.
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          xvfb-run --auto-servernum --server-args='-screen 0 1600x1000x24' npm test

  # Whether the native modules compile depends on the version of Node, above all on Windows.
  install:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest]
        node: [20, 22, 26]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
      - run: npm ci
      - run: npx --no -- vitest run --config build/vitest.config.ts test/service/cli/cli.test.ts
