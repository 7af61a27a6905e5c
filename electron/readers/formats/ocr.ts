import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import Tesseract from 'tesseract.js';

let worker: Promise<Tesseract.Worker> | undefined;

function startWorker(): Promise<Tesseract.Worker> {
  const data = dirname(createRequire(import.meta.url).resolve('@tesseract.js-data/chi_sim'));
  return new Promise((resolve, reject) => {
    Tesseract.createWorker('chi_sim', Tesseract.OEM.LSTM_ONLY, {
      // With a local path nothing is downloaded.
      langPath: join(data, '4.0.0_best_int'),
      cacheMethod: 'none',
      // Without a handler a bad picture ends the process; and only the handler hears that the data did not load.
      errorHandler: reject,
    }).then(resolve, reject);
  });
}

/** The text in a picture: Simplified Chinese, and the Latin letters and digits among it. */
export async function recognise(picture: Buffer): Promise<string> {
  worker ??= startWorker();
  const { text } = (await (await worker).recognize(picture)).data;
  // Tesseract puts spaces between Han characters.
  return text.replace(/(?<=\p{sc=Han}) +| +(?=\p{sc=Han})/gu, '');
}
