import { shownDocument } from '../../store/documents/documents';
import type { Handlers } from '../library/context';

export const pageHandlers: Handlers<'pages'> = {
  'pages.draw': async ({ library, workers, closing }, { documentId, page }) => {
    const { path, filedTo, hash } = shownDocument(library, documentId);
    const draw = (file: string): ReturnType<typeof workers.drawPage> =>
      workers.drawPage([file, hash, page], closing.signal);
    return (filedTo ? await draw(filedTo) : null) ?? draw(path);
  },
};
