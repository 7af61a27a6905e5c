import { mkdirSync } from 'node:fs';
import { GuileiError } from '../../../shared/errors';
import { DISK_MEGABYTES, DOWNLOAD_BYTES, PACK_FILES, packFolder } from '../../pack/manifest';
import { writeError } from '../../store/files/write-file';
import type { Progress } from '../jobs/progress';
import { realPath } from '../paths';
import type { EncoderPool } from './encoder-pool';
import { fetchFile } from './fetch-file';
import { folderSource, hubSource } from './sources';

const FULL_DISK = ['ENOSPC', 'EDQUOT'];

/** From the hub, or from the folder `from`. It goes on from wherever an earlier attempt stopped. */
export async function installPack(
  encoder: EncoderPool,
  from: string | undefined,
  progress: Progress,
): Promise<void> {
  if (encoder.isInstalled) return;
  const { signal } = progress;
  const folder = packFolder(encoder.dataFolder);
  const source = from ? folderSource(realPath(from)) : hubSource();
  await encoder.run('checkRuntime', [], signal);
  try {
    mkdirSync(folder, { recursive: true });
    let before = 0;
    for (const file of PACK_FILES) {
      await fetchFile(file, source, folder, signal, (bytes) =>
        progress.report(from ? 'reading' : 'downloading', (before + bytes) / DOWNLOAD_BYTES),
      );
      before += file.bytes;
    }
    progress.report('saving', 1);
    await encoder.run('convert', [folder], signal);
  } catch (error) {
    signal.throwIfAborted();
    const worded = error instanceof GuileiError ? error : writeError(folder, error);
    throw FULL_DISK.includes(String(worded.failure.params.detail))
      ? new GuileiError('pack-no-space', { path: folder, megabytes: DISK_MEGABYTES })
      : worded;
  }
}
