// The OCR that works without the language pack: Simplified Chinese, and the Latin letters and digits among it.
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import Tesseract from 'tesseract.js';
import { lettersOf } from '../../letters';
import type { Recognised } from './scans';
import { amountOfWriting } from './glance';
import { busiestSquare, inverted, lightShare, PAPER_SHARE, toFile, turned, type Greymap } from './greymap';

/** Tesseract's confidence, out of 100. Print scores about 90; a page that lies the wrong way, or a picture of no writing, under 20. */
const SURE_PAGE = 75;
const LEGIBLE_LINE = 50;
/** Any picture can yield a stray character or two with confidence. */
const MIN_LETTERS = 4;
/** More than `amountOfWriting` gives by chance: on paper, and in a photograph. */
const [WRITTEN_PAPER, WRITTEN_PHOTOGRAPH] = [2, 6];

/** Sauvola's threshold follows the light across a page, so text in shadow is kept; and slanted lines are levelled. */
const FOR_PHOTOGRAPHS = { thresholding_method: '2', rotateAuto: true };

/** Otherwise Tesseract prints a remark on each page. The path is in its own memory, so it serves on any system. */
const QUIET = { debug_file: '/dev/null' };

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

async function tesseract(
  picture: Buffer,
  output: Partial<Tesseract.OutputFormats>,
  options: Partial<Tesseract.RecognizeOptions> = {},
): Promise<Tesseract.Page> {
  const started = await (worker ??= startWorker());
  return (await started.recognize(picture, { ...options, ...QUIET }, { text: false, ...output })).data;
}

interface Reading {
  /** The lines that are legible. */
  text: string;
  letters: number;
  /** Over all lines, weighted by their letters. */
  confidence: number;
}

async function readAsItLies(picture: Buffer): Promise<Reading> {
  const { blocks } = await tesseract(picture, { blocks: true }, FOR_PHOTOGRAPHS);
  const lines = (blocks ?? []).flatMap(({ paragraphs }) => paragraphs.flatMap(({ lines }) => lines));
  const weigh = (value: (line: Tesseract.Line) => number): number =>
    lines.reduce((sum, line) => sum + value(line) * lettersOf(line.text).length, 0);
  const legible = lines.filter(({ confidence }) => confidence >= LEGIBLE_LINE).map(({ text }) => text.trim());
  // Tesseract puts spaces between Han characters.
  const text = legible.join('\n').replace(/(?<=\p{sc=Han}) +| +(?=\p{sc=Han})/gu, '');
  const confidence = weigh((line) => line.confidence) / (weigh(() => 1) || 1);
  return { text, letters: lettersOf(text).length, confidence };
}

/** Tesseract decodes every kind of picture, and hands its pixels back as a PNG. */
export async function toPng(picture: Buffer): Promise<Buffer> {
  const { imageGrey } = await tesseract(picture, { imageGrey: true });
  return Buffer.from(imageGrey!.split(',')[1]!, 'base64');
}

/** How many right angles set a page upright. Trying each on a small square costs less than reading the page once. */
async function uprightTurn(page: Greymap): Promise<number> {
  const square = busiestSquare(page, Math.max(400, Math.max(page.width, page.height) >> 2));
  const scores: number[] = [];
  for (const quarters of [0, 1, 2, 3]) {
    const { letters, confidence } = await readAsItLies(toFile(turned(square, quarters)));
    scores.push(letters * confidence);
  }
  return scores.indexOf(Math.max(...scores));
}

export async function recognise(pixels: Greymap): Promise<Recognised> {
  const light = lightShare(pixels);
  const isPaper = light >= PAPER_SHARE;
  const isWritten = amountOfWriting(pixels) >= (isPaper ? WRITTEN_PAPER : WRITTEN_PHOTOGRAPH);
  // A word or two escape the quick look, and paper is quickly read.
  if (!isWritten && !isPaper) return { text: '', isWritten };
  let reading = await readAsItLies(toFile(pixels));
  if (reading.confidence < SURE_PAGE || reading.letters < MIN_LETTERS) {
    // Light writing on a dark ground, as in a screenshot.
    const page = light < 0.2 ? inverted(pixels) : pixels;
    const quarters = await uprightTurn(page);
    const other = quarters || page !== pixels ? await readAsItLies(toFile(turned(page, quarters))) : reading;
    if (other.letters > reading.letters) reading = other;
  }
  const isLegible = reading.letters >= MIN_LETTERS && reading.confidence >= LEGIBLE_LINE;
  return { text: isLegible ? reading.text : '', isWritten };
}
