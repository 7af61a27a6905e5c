appId: app.guilei
directories:
  output: release
# Drawn at each size that a system needs.
icon: renderer/app/icon.svg
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
publish: null
electronLanguages: [en-US, zh-CN, zh-TW]

# Native modules, dictionaries, WebAssembly, workers and OCR data are all opened by path, outside the main process.
asar: false
# Every native module is N-API, so the build for Node also runs in Electron.
npmRebuild: false
files:
  - dist/**
  - LICENSE
  # What is needed only to install, or in a browser, or for features that are not used.
  - '!**/node_modules/@mapbox/**'
  - '!node_modules/{ced,nodejieba}/build/!(Release){,/**}'
  - '!node_modules/{ced,nodejieba}/build/Release/!(*.node){,/**}'
  - '!node_modules/ced/vendor/**'
  - '!node_modules/nodejieba/submodules/cppjieba/!(dict|LICENSE){,/**}'
  - '!node_modules/nodejieba/submodules/cppjieba/dict/{idf.utf8,pos_dict/**}'
  - '!node_modules/@photostructure/sqlite/src/**'
  - '!node_modules/@photostructure/sqlite/prebuilds/!(${platform}-${arch}){,/**}'
  - '!node_modules/@hyzyla/pdfium/dist/*base64*'
  - '!node_modules/@tesseract.js-data/chi_sim/4.0.0/**'
  - '!node_modules/tesseract.js/{dist,docs}/**'
  - '!node_modules/tesseract.js-core/*.wasm.js'

# Adds the language pack and, on Windows, the C++ runtime.
afterPack: ./build/after-pack.js

electronFuses:
  # The service and its readers are forked.
  runAsNode: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  # There are no cookies, and macOS would ask for the keychain.
  enableCookieEncryption: false
  # Changing a fuse breaks the signature without which Apple silicon runs nothing.
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: guilei
    name: Guilei Model
    description: Guilei model
    mimeType: application/x-guilei-model
    role: Viewer
  - ext: guileidb
    name: Guilei Library
    description: Guilei library
    mimeType: application/x-guilei-library

win:
  target: [nsis, portable]
nsis:
  artifactName: ${productName}-${version}-setup-${arch}.${ext}
  oneClick: false
  allowToChangeInstallationDirectory: true
  # File associations are documented to need it.
  perMachine: true
  installerLanguages: [en_US, zh_CN]
portable:
  artifactName: ${productName}-${version}-portable-${arch}.${ext}
  # A folder for each launch, or a second launch deletes the files of the first. The manual says false; the code needs true.
  unpackDirName: true

mac:
  target: dmg
  category: public.app-category.productivity

linux:
  target: [AppImage, deb]
  category: Office
  maintainer: The Guilei authors
  # The guilei command is the command line.
  executableName: guilei-desktop
  syncDesktopName: true
  desktop:
    entry:
      Name[zh_CN]: 归类
