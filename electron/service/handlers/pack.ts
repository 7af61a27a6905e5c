import { DOWNLOAD_BYTES, fetchedBytes } from '../../pack/manifest';
import { declinePack, isPackDeclined } from '../../store/files/settings';
import type { Handlers } from '../library/context';

export const packHandlers: Handlers<'pack'> = {
  'pack.state': async ({ dataFolder, encoder }) => ({
    // First, since a pack with a fault counts as absent.
    fault: (await encoder.findFault())?.failure,
    isInstalled: encoder.isInstalled,
    hasOcr: Boolean(encoder.ocrFolder),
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
