// Where the language pack is: in the package that Guilei came in, or else in the data folder.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { hasEncoder, hasOcr, packFolder, RUNTIME_FOLDER } from '../../pack/manifest';
import { builtFile } from '../process/locations';

const besideBundles = (path: string): string => join(dirname(builtFile('node/cli.js')), path);

/** build/after-pack.js puts the first in a package's `dist/`. A checkout has none there. */
const candidates = (dataFolder: string): string[] => [
  packFolder(besideBundles('..')),
  packFolder(dataFolder),
];

/** The folder with the encoder, which is the part that models depend on. */
export const encoderFolder = (dataFolder: string): string | undefined =>
  candidates(dataFolder).find(hasEncoder);

export const ocrFolder = (dataFolder: string): string | undefined => candidates(dataFolder).find(hasOcr);

/** Whether this build has ONNX Runtime for this system. There is none for Intel Macs. */
export const hasRuntime = (): boolean => existsSync(besideBundles(RUNTIME_FOLDER));
