// A backup is the library's own file with its models packed inside, so opening it is restoring it.
import { existsSync, mkdirSync } from 'node:fs';
import { open, readFile, rename, rm } from 'node:fs/promises';
import writeFileAtomic from 'write-file-atomic';
import type { Library } from './library';
import { modelPath } from '../results/models';
import { writeError } from '../files/write-file';

export async function backUp(library: Library, path: string): Promise<void> {
  const part = `${path}.${process.pid}.part`;
  try {
    await library.copyTo(part);
    // Attached, as only detaching is sure to let go of the file before it is renamed.
    library.run('ATTACH ? AS copy', part);
    try {
      library.exec('PRAGMA copy.journal_mode = DELETE');
      for (const { id } of library.all<{ id: number }>('SELECT id FROM copy.models'))
        library.run(
          'INSERT OR REPLACE INTO copy.packed_models VALUES (?, ?)',
          id,
          await readFile(modelPath(library, id)),
        );
    } finally {
      library.exec('DETACH copy');
    }
    const file = await open(part, 'r+');
    await file.sync().finally(() => file.close());
    await rename(part, path);
  } catch (error) {
    await rm(part, { force: true });
    throw writeError(path, error);
  }
}

export function unpackModels(library: Library): void {
  for (const { id } of library.all<{ id: number }>('SELECT model_id AS id FROM packed_models')) {
    const path = modelPath(library, id);
    if (existsSync(path)) continue;
    const { bytes } = library.get<{ bytes: Uint8Array }>(
      'SELECT bytes FROM packed_models WHERE model_id = ?',
      id,
    )!;
    mkdirSync(library.modelFolder, { recursive: true });
    writeFileAtomic.sync(path, Buffer.from(bytes));
  }
}
