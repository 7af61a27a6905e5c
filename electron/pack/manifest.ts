// What the language pack is made of, and where it lies once installed.
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** Vectors can be compared only under one name. Change it with anything that changes them. */
export const ENCODER_NAME = 'granite-97m-r2-1';
/** The length of a text's vector. */
export const DIMENSIONS = 384;
/** How much of a text is read, with the two marks that enclose it. */
export const MAX_TOKENS = 128;
/** More than `MAX_TOKENS` of ordinary text, so the rest of a long document need not be split. */
export const MAX_CHARACTERS = 16 * MAX_TOKENS;

export interface PackFile {
  name: string;
  /** Its path on the hub. */
  address: string;
  bytes: number;
  sha256: string;
}

const REVISION =
  'ibm-granite/granite-embedding-97m-multilingual-r2/resolve/d0638e6c9b1f30388df3fd3187951b547c422883';

export const TOKENIZER: PackFile = {
  name: 'tokenizer.json',
  address: `${REVISION}/tokenizer.json`,
  bytes: 25_301_672,
  sha256: '4f2842d568e2724370aec203652a42ac783c7937f8347a1a2cc7506d71f1582f',
};

export const WEIGHTS: PackFile = {
  name: 'model.safetensors',
  address: `${REVISION}/model.safetensors`,
  bytes: 194_889_568,
  sha256: 'f3ea88b230492811046145513710e76b4cc8c2ad49e8708da0e7247e548903be',
};

const DETECTOR_REVISION =
  'PaddlePaddle/PP-OCRv6_small_det_onnx/resolve/28fe5895c24fd108c19eb3e8479f4ab385fbfc62';
const RECOGNISER_REVISION =
  'PaddlePaddle/PP-OCRv6_small_rec_onnx/resolve/b8f84f0b80c529de40b4fbb3544b84fa7233a513';

export const OCR_DETECTOR: PackFile = {
  name: 'ocr-det.onnx',
  address: `${DETECTOR_REVISION}/inference.onnx`,
  bytes: 9_880_512,
  sha256: 'd73e0058b7a8086bbd57f3d10b8bcd4ff95363f67e06e2762b5e814fe9c9410e',
};

export const OCR_RECOGNISER: PackFile = {
  name: 'ocr-rec.onnx',
  address: `${RECOGNISER_REVISION}/inference.onnx`,
  bytes: 21_159_378,
  sha256: '5435fd747c9e0efe15a96d0b378d5bd157e9492ed8fd80edf08f30d02fa24634',
};

/** The recogniser's settings, which list the characters that it knows. */
export const OCR_ALPHABET: PackFile = {
  name: 'ocr-rec.yml',
  address: `${RECOGNISER_REVISION}/inference.yml`,
  bytes: 150_579,
  sha256: 'ab078671bb49f06228eadccd34f1bb501e157f7a047095ffb943ba81512c77d1',
};

/** The pack's two parts. Each works without the other. */
export const ENCODER_FILES = [TOKENIZER, WEIGHTS];
export const OCR_FILES = [OCR_DETECTOR, OCR_RECOGNISER, OCR_ALPHABET];
export const PACK_FILES = [...ENCODER_FILES, ...OCR_FILES];
export const DOWNLOAD_BYTES = PACK_FILES.reduce((sum, { bytes }) => sum + bytes, 0);
/** With the files that are made from those. */
export const DISK_MEGABYTES = 290;

export const partialName = ({ name }: PackFile): string => `${name}.partial`;

/** These two are made from the encoder's files, once those are there. */
export const VOCABULARY = `${ENCODER_NAME}.json`;
export const GRAPH = `${ENCODER_NAME}.onnx`;

/** Where onnxruntime-node looks for its binaries, from its own folder or the bundles'. */
export const RUNTIME_FOLDER = `bin/napi-v6/${process.platform}/${process.arch}`;

export const packFolder = (dataFolder: string): string => join(dataFolder, 'pack');

export const sizeOf = (path: string): number => (existsSync(path) ? statSync(path).size : 0);

/** A file gets its name only when it is whole and checked. The sizes catch a folder that was only partly copied. */
const hasFiles = (folder: string, files: PackFile[]): boolean =>
  files.every(({ name, bytes }) => sizeOf(join(folder, name)) === bytes);

export const hasEncoder = (folder: string): boolean =>
  hasFiles(folder, ENCODER_FILES) && [VOCABULARY, GRAPH].every((name) => sizeOf(join(folder, name)));

export const hasOcr = (folder: string): boolean => hasFiles(folder, OCR_FILES);

/** How much of the download is there already. */
export function fetchedBytes(dataFolder: string): number {
  const size = (name: string): number => sizeOf(join(packFolder(dataFolder), name));
  return PACK_FILES.reduce((sum, file) => sum + (size(file.name) || size(partialName(file))), 0);
}
