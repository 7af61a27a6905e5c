import { DOWNLOAD_BYTES, ENCODER_NAME, fetchedBytes } from '../../pack/manifest';
import { EncoderPool } from '../../service/pack/encoder-pool';
import { installPack } from '../../service/pack/install';
import { findPlaces } from '../../service/process/locations';
import { clearBar, createBar } from '../bar';
import { OPTION_HINTS } from '../hints';
import { print, printJson, warn } from '../print';

export interface PackOptions {
  from?: string;
  json?: boolean;
}

export async function pack({ from, json }: PackOptions): Promise<void> {
  const { dataFolder } = findPlaces();
  const encoder = new EncoderPool(dataFolder);
  const [wasInstalled, hadOcr] = [encoder.isInstalled, Boolean(encoder.ocrFolder)];
  const megabytes = Math.round((DOWNLOAD_BYTES - fetchedBytes(dataFolder)) / 1e6);
  if (megabytes && !from && process.stderr.isTTY)
    warn(`Downloading ${megabytes} MB. If it stops, run this again to go on.`);
  const progress = { signal: new AbortController().signal, report: createBar() };
  const failure = await installPack(encoder, from, progress).finally(() => {
    clearBar();
    return encoder.close();
  });
  const path = encoder.folder!;
  if (failure)
    warn(
      `The pack’s OCR is missing, so scans are read less well. ${failure.message}${OPTION_HINTS[failure.failure.code] ?? ''}`,
    );
  if (json) printJson({ installed: true, wasInstalled, path, encoder: ENCODER_NAME, ocr: !failure });
  else if (!wasInstalled) print(`Installed the language pack in “${path}”.`);
  else if (hadOcr || failure) print(`The language pack is already in “${path}”.`);
  else print(`Added OCR to the language pack in “${path}”.`);
}
