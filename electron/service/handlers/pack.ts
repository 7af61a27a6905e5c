import { DOWNLOAD_BYTES, fetchedBytes } from '../../pack/manifest';
import { declinePack, isPackDeclined } from '../../store/files/settings';
import type { Handlers } from '../library/context';

export const packHandlers: Handlers<'pack'> = {
  'pack.state': ({ dataFolder, encoder }) => ({
    isInstalled: encoder.isInstalled,
    bytes: DOWNLOAD_BYTES,
    fetchedBytes: fetchedBytes(dataFolder),
    isDeclined: isPackDeclined(dataFolder),
  }),

  'pack.install': ({ packJobs, encoder }, { from }) =>
    packJobs.list()[0] ??
    packJobs.start('pack', '', async (progress) =>
      (await import('../pack/install')).installPack(encoder, from, progress),
    ),

  'pack.decline': ({ dataFolder }) => declinePack(dataFolder),
};
