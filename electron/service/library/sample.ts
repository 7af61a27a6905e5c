import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Language } from '../../../shared/calls';
import { Library } from '../../store/database/library';
import { listSources, markSource } from '../../store/documents/sources';
import { writeWhole } from '../../store/files/write-file';
import { importSource } from './importing';
import { isInside, realPath } from '../paths';
import type { Progress } from '../jobs/progress';
import type { DocumentPool } from '../workers/document-pool';
import en from './sample/en.json';
import zh from './sample/zh.json';

/** Titles to bodies. The documents are model-written. */
type Texts = Record<string, string>;

const SAMPLES = {
  zh: { ...zh, sortedFolder: '已分类', unsortedFolder: '待分类' },
  en: { ...en, sortedFolder: 'Sorted', unsortedFolder: 'Unsorted' },
};

const folderName = (language: string, isUnsorted: boolean): string =>
  `sample-${language}${isUnsorted ? '-unsorted' : ''}`;

export const isSample = (dataFolder: string, path: string): boolean =>
  Object.keys(SAMPLES).some((language) =>
    [false, true].some((isUnsorted) => dirname(path) === join(dataFolder, folderName(language, isUnsorted))),
  );

/** Whether a path is one of the sample's own folders or files. */
export const isOfSample = (library: Library, path: string): boolean =>
  isInside(path, realPath(dirname(library.path)));

/**
 * The sample is a library of its own, with real files, so that it behaves like any other and touches no other.
 * The unsorted one has all the same documents in one folder.
 */
export async function openSample(
  dataFolder: string,
  { language, isUnsorted }: { language: Language; isUnsorted: boolean },
  workers: DocumentPool,
  progress: Progress,
): Promise<Library> {
  const folder = join(dataFolder, folderName(language, isUnsorted));
  const library = new Library(join(folder, 'sample.guileidb'));
  if (listSources(library, 'batch').length) return library;

  const { sorted, unsorted, sortedFolder, unsortedFolder } = SAMPLES[language];
  try {
    for (const [name, texts] of Object.entries<Texts>(sorted))
      await writeTexts(isUnsorted ? join(folder, unsortedFolder) : join(folder, sortedFolder, name), texts);
    await writeTexts(join(folder, unsortedFolder), unsorted);
    for (const [role, name] of [
      ['sorted', sortedFolder],
      ['batch', unsortedFolder],
    ] as const) {
      if (isUnsorted && role === 'sorted') continue;
      const { source } = await importSource(
        library,
        workers,
        { role, path: realPath(join(folder, name)) },
        progress,
      );
      markSource(library, source.id, 'resumes', false);
    }
    return library;
  } catch (error) {
    library.close();
    throw error;
  }
}

async function writeTexts(folder: string, texts: Texts): Promise<void> {
  await mkdir(folder, { recursive: true });
  await Promise.all(
    Object.entries(texts).map(([title, body]) =>
      writeWhole(join(folder, `${title}.txt`), `${title}\n\n${body}\n`),
    ),
  );
}
