// PP-OCR's two networks: one finds the lines on a page, and the other reads a line.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import * as paddle from 'paddleocr';
import { GuileiError } from '../../../shared/errors';
import { halvedWithin, type Greymap } from '../../readers/formats/scans/greymap';
import { loadRuntime } from '../encoder';
import { OCR_ALPHABET, OCR_DETECTOR, OCR_RECOGNISER, type PackFile } from '../manifest';

export interface Point {
  x: number;
  y: number;
}

/** A line's corners, clockwise from where its first letter's top is taken to be. */
export type Quad = [Point, Point, Point, Point];

export interface Reading {
  text: string;
  /** The mean chance of its letters. */
  confidence: number;
}

export interface Networks {
  /** Looks at the page scaled to the area of a square of `pixels`. */
  find(page: Greymap, pixels: number): Promise<Quad[]>;
  read(page: Greymap, line: Quad): Promise<Reading>;
}

/** The height at which the recogniser takes a line, and the least width. */
const LINE_PIXELS = 48;
/** The recogniser's output grows with a line's length, so a longer one is squeezed. */
const MAX_LINE_PIXELS = 150 * LINE_PIXELS;
/** Enlarging a small picture helps, up to a point. */
const MAX_ENLARGEMENT = 2.5;

const imageOf = ({ width, height, data }: Greymap): paddle.Image => new paddle.Image(width, height, 1, data);

export async function loadNetworks(folder: string): Promise<Networks> {
  const runtime = await loadRuntime();
  const ort = runtime as unknown as paddle.OrtModule;
  // There is a process for each core already. No two inputs have one shape, so a plan of memory would never be used again.
  const open = async ({ name }: PackFile): Promise<paddle.OrtInferenceSession> =>
    (await runtime.InferenceSession.create(join(folder, name), {
      intraOpNumThreads: 1,
      enableMemPattern: false,
    })) as unknown as paddle.OrtInferenceSession;

  let detector: paddle.DetectionService;
  let recogniser: paddle.RecognitionService;
  try {
    const settings = load(readFileSync(join(folder, OCR_ALPHABET.name), 'utf8')) as {
      PostProcess: { character_dict: string[] };
    };
    detector = new paddle.DetectionService(ort, await open(OCR_DETECTOR), {
      ...paddle.getTextDetectionPresetOptions('PP-OCRv6_small_det'),
      limitType: 'resize_long',
    });
    recogniser = new paddle.RecognitionService(ort, await open(OCR_RECOGNISER), {
      ...paddle.getTextRecognitionPresetOptions('PP-OCRv6_small_rec'),
      charactersDictionary: [...settings.PostProcess.character_dict, ' '],
      imageWidth: 2 * LINE_PIXELS,
    });
  } catch {
    throw new GuileiError('pack-damaged', { path: folder });
  }

  return {
    async find(page, pixels) {
      // The library's own scaling skips pixels, and so thin strokes, where it shrinks by more than half.
      const small = halvedWithin(page, 2 * pixels);
      const long = Math.max(small.width, small.height);
      const fitted = pixels / Math.sqrt(small.width * small.height);
      const maxSideLength = Math.ceil(long * Math.min(MAX_ENLARGEMENT, fitted));
      const boxes = await detector.run(paddle.normalizeInputToRgb(small), { maxSideLength });
      const factor = page.width / small.width;
      return boxes.map(({ points }) => points!.map(({ x, y }) => ({ x: x * factor, y: y * factor })) as Quad);
    },

    // One at a time, since the library pads each line of a batch to the longest.
    async read(page, line) {
      const cut = imageOf(page).cropRotated(line);
      const width = Math.min(MAX_LINE_PIXELS, Math.ceil((LINE_PIXELS * cut.width) / cut.height));
      const fitted = cut.resize({
        width,
        height: LINE_PIXELS,
        filter: cut.height > 2 * LINE_PIXELS ? 'triangle' : 'bilinear',
      });
      const whole = { x: 0, y: 0, width, height: LINE_PIXELS };
      const [{ text, confidence }] = (await recogniser.run(paddle.normalizeInputToRgb(fitted), [whole])) as [
        paddle.RecognitionResult,
      ];
      return { text: text.trim(), confidence };
    },
  };
}
