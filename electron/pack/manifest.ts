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

export const PACK_FILES = [TOKENIZER, WEIGHTS];
export const DOWNLOAD_BYTES = TOKENIZER.bytes + WEIGHTS.bytes;
/** With the files that are made from those. */
export const DISK_MEGABYTES = 260;

export const partialName = ({ name }: PackFile): string => `${name}.partial`;

/** These two are made from the files above, as the last step of installing. */
export const VOCABULARY = `${ENCODER_NAME}.json`;
export const GRAPH = `${ENCODER_NAME}.onnx`;

export const packFolder = (dataFolder: string): string => join(dataFolder, 'pack');

export const sizeOf = (path: string): number => (existsSync(path) ? statSync(path).size : 0);

/** A file gets its name only when it is whole and checked. The sizes catch a folder that was only partly copied. */
export function hasPack(dataFolder: string): boolean {
  const size = (name: string): number => sizeOf(join(packFolder(dataFolder), name));
  return PACK_FILES.every(({ name, bytes }) => size(name) === bytes) && [VOCABULARY, GRAPH].every(size);
}

/** How much of the download is there already. */
export function fetchedBytes(dataFolder: string): number {
  const size = (name: string): number => sizeOf(join(packFolder(dataFolder), name));
  return PACK_FILES.reduce((sum, file) => sum + (size(file.name) || size(partialName(file))), 0);
}
