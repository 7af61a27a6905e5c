// Making, opening and backing up whole libraries.
import type { Screen } from '../../shared/bridge';
import { baseName, isoDate } from '../common/format';
import { call } from '../common/host';
import { usePicker } from '../common/sources/picker';
import { useNavigation } from '../common/stores/navigation';
import { useOverview } from '../common/stores/overview';
import { useSettings } from '../common/stores/settings';
import { i18n } from '../locales';

const { t } = i18n.global;

export function libraryName(path: string): string {
  const name = baseName(path).replace(/\.guileidb$/i, '');
  return name === 'library' ? t('libraries.mine') : name === 'sample' ? t('libraries.sample') : name;
}

async function switchTo(switched: Promise<void>, screen: Screen = 'library'): Promise<void> {
  await useOverview().after(switched);
  useNavigation().go(screen);
}

export const openLibraryAt = (path: string, create = false): Promise<void> =>
  switchTo(call('library.open', { path, create }));
export const openLibrary = (): Promise<void> => usePicker().withPath('library', openLibraryAt);
export const newLibrary = (): Promise<void> =>
  usePicker().withPath(
    'newLibrary',
    (path) => openLibraryAt(path, true),
    `${t('libraries.untitled')}.guileidb`,
  );

export const openSample = (isUnsorted = false): Promise<void> =>
  switchTo(
    call('library.openSample', { language: useSettings().language, isUnsorted }),
    isUnsorted ? 'classify' : 'library',
  );
export const leaveSample = (): Promise<void> => switchTo(call('library.leaveSample'));

export function backUp(): Promise<void> {
  const name = `${libraryName(useOverview().library.path)} ${isoDate(Date.now())}.guileidb`;
  return usePicker().withPath('newLibrary', (path) => call('library.backUp', { path }), name);
}
