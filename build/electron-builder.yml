appId: app.guilei
directories:
  output: release
files:
  - dist/**
# Every native module is N-API, so the build for Node also runs in Electron.
npmRebuild: false
# nodejieba opens its dictionaries by path, which it cannot do inside an archive.
asar: false
