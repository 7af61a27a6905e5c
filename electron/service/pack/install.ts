import { mkdirSync } from 'node:fs';
import { GuileiError } from '../../../shared/errors';
import {
  DISK_MEGABYTES,
  DOWNLOAD_BYTES,
  ENCODER_FILES,
  OCR_FILES,
  PACK_FILES,
  packFolder,
  type PackFile,
} from '../../pack/manifest';
import { writeError } from '../../store/files/write-file';
import type { Progress } from '../jobs/progress';
import { realPath } from '../paths';
import type { EncoderPool } from './encoder-pool';
import { fetchFile } from './fetch-file';
import { folderSource, hubSource } from './sources';

const FULL_DISK = ['ENOSPC', 'EDQUOT'];

/**
 * From the hub, or from the folder `from`. It goes on from wherever an earlier attempt stopped. The encoder is of use
 * without OCR, so a failure to bring OCR's files is returned, and not thrown.
 */
export async function installPack(
  encoder: EncoderPool,
  from: string | undefined,
  progress: Progress,
): Promise<GuileiError | undefined> {
  const fault = await encoder.checkRuntime();
  if (fault) throw fault;
  if (encoder.isInstalled && encoder.ocrFolder) return;
  const { signal } = progress;
  const folder = packFolder(encoder.dataFolder);
  const source = from ? folderSource(realPath(from)) : hubSource();

  async function fetchAll(files: PackFile[]): Promise<void> {
    for (const file of files) {
      const before = PACK_FILES.slice(0, PACK_FILES.indexOf(file)).reduce((sum, { bytes }) => sum + bytes, 0);
      await fetchFile(file, source, folder, signal, (bytes) =>
        progress.report(from ? 'reading' : 'downloading', (before + bytes) / DOWNLOAD_BYTES),
      );
    }
  }

  function worded(error: unknown): GuileiError {
    signal.throwIfAborted();
    const known = error instanceof GuileiError ? error : writeError(folder, error);
    return FULL_DISK.includes(String(known.failure.params.detail))
      ? new GuileiError('pack-no-space', { path: folder, megabytes: DISK_MEGABYTES })
      : known;
  }

  try {
    mkdirSync(folder, { recursive: true });
    if (!encoder.isInstalled) {
      await fetchAll(ENCODER_FILES);
      await encoder.run('convert', [folder], signal);
    }
  } catch (error) {
    throw worded(error);
  }
  return fetchAll(OCR_FILES).then(() => undefined, worded);
}
