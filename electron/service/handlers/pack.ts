import { DOWNLOAD_BYTES, fetchedBytes, ocrFolder } from '../../pack/manifest';
import { declinePack, isPackDeclined } from '../../store/files/settings';
import type { Handlers } from '../library/context';

export const packHandlers: Handlers<'pack'> = {
  'pack.state': ({ dataFolder, encoder }) => ({
    isInstalled: encoder.isInstalled,
    hasOcr: Boolean(ocrFolder(dataFolder)),
    bytes: DOWNLOAD_BYTES,
    fetchedBytes: fetchedBytes(dataFolder),
    isDeclined: isPackDeclined(dataFolder),
  }),

  'pack.install': ({ packJobs, encoder }, { from }) =>
    packJobs.list()[0] ??
    packJobs.start('pack', '', async (progress) => {
      const hadEncoder = encoder.isInstalled;
      const failure = await (await import('../pack/install')).installPack(encoder, from, progress);
      if (failure && hadEncoder) throw failure;
      return { withoutOcr: Number(Boolean(failure)) };
    }),

  'pack.decline': ({ dataFolder }) => declinePack(dataFolder),
};
