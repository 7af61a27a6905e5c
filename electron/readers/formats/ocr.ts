import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import Tesseract from 'tesseract.js';

let worker: Promise<Tesseract.Worker> | undefined;

/** The text in a picture: Simplified Chinese, and the Latin letters and digits among it. */
export async function recognise(picture: Buffer): Promise<string> {
  const data = dirname(createRequire(import.meta.url).resolve('@tesseract.js-data/chi_sim'));
  // With a local langPath nothing is downloaded; without an errorHandler, a bad picture ends the process.
  worker ??= Tesseract.createWorker('chi_sim', Tesseract.OEM.LSTM_ONLY, {
    langPath: join(data, '4.0.0_best_int'),
    cacheMethod: 'none',
    errorHandler: () => {},
  });
  const { text } = (await (await worker).recognize(picture)).data;
  // Tesseract puts spaces between Han characters.
  return text.replace(/(?<=\p{sc=Han}) +| +(?=\p{sc=Han})/gu, '');
}
