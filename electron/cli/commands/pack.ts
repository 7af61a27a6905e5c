import { DOWNLOAD_BYTES, ENCODER_NAME, packFolder } from '../../pack/manifest';
import { EncoderPool } from '../../service/pack/encoder-pool';
import { installPack } from '../../service/pack/install';
import { findPlaces } from '../../service/process/locations';
import { clearBar, createBar } from '../bar';
import { print, printJson, warn } from '../print';

export interface PackOptions {
  from?: string;
  json?: boolean;
}

export async function pack({ from, json }: PackOptions): Promise<void> {
  const encoder = new EncoderPool(findPlaces().dataFolder);
  const path = packFolder(encoder.dataFolder);
  const wasInstalled = encoder.isInstalled;
  if (!wasInstalled && !from && process.stderr.isTTY)
    warn(`Downloading ${Math.round(DOWNLOAD_BYTES / 1e6)} MB. If it stops, run this again to go on.`);
  try {
    await installPack(encoder, from, { signal: new AbortController().signal, report: createBar() });
  } finally {
    clearBar();
    await encoder.close();
  }
  if (json) printJson({ installed: true, wasInstalled, path, encoder: ENCODER_NAME });
  else
    print(
      wasInstalled
        ? `The language pack is already in “${path}”.`
        : `Installed the language pack in “${path}”.`,
    );
}
