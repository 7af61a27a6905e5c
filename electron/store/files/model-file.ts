// A .guilei file (docs/storage.md):
//   "GUILEI\r\n" | version u32 | header length u32 | header JSON | arrays, each at a multiple of 8 | SHA-256 of all before
// The header is the model with each typed array replaced by its form, offset and length.
import { createHash } from 'node:crypto';
import { open, readFile } from 'node:fs/promises';
import { GuileiError } from '../../../shared/errors';
import type { Model } from '../../learn/model';
import { pathError } from '../../readers/path-kind';
import { decodeArray, encodeArray, type ArrayForm } from './model-arrays';
import { modelSchema } from './model-schema';
import { upgradeHeader, type Header } from './model-upgrade';
import { writeWhole } from './write-file';

export const MODEL_FORMAT = 5;

const MAGIC = Buffer.from('GUILEI\r\n');
const VERSION_AT = 8;
const HEADER_LENGTH_AT = 12;
const HEADER_AT = 16;
const CHECKSUM_BYTES = 32;

const padding = (length: number): Buffer => Buffer.alloc(-length & 7);
const checksum = (bytes: Uint8Array): Buffer => createHash('sha256').update(bytes).digest();

export function encodeModel(model: Model): Buffer {
  const arrays: Uint8Array[] = [];
  let offset = 0;
  const json = JSON.stringify(model, (_, value: unknown) => {
    if (!ArrayBuffer.isView(value)) return value;
    const { form, bytes } = encodeArray(value);
    const place = { ...form, offset };
    const gap = padding(bytes.length);
    arrays.push(bytes, gap);
    offset += bytes.length + gap.length;
    return place;
  });
  const header = Buffer.from(json);
  const file = Buffer.concat([
    MAGIC,
    Buffer.alloc(8),
    header,
    padding(header.length),
    ...arrays,
    Buffer.alloc(CHECKSUM_BYTES),
  ]);
  file.writeUInt32LE(MODEL_FORMAT, VERSION_AT);
  file.writeUInt32LE(header.length, HEADER_LENGTH_AT);
  file.set(checksum(file.subarray(0, -CHECKSUM_BYTES)), file.length - CHECKSUM_BYTES);
  return file;
}

/** `path` is for the messages. */
export function decodeModel(file: Buffer, path: string): Model {
  if (!startsLikeModel(file)) throw new GuileiError('not-a-model', { path });
  const version = file.length < HEADER_AT ? 0 : file.readUInt32LE(VERSION_AT);
  if (version > MODEL_FORMAT) throw new GuileiError('model-newer', { path, version });
  const body = file.subarray(0, -CHECKSUM_BYTES);
  try {
    if (checksum(body).equals(file.subarray(-CHECKSUM_BYTES)))
      return modelSchema.parse(upgradeHeader(parseBody(body), version));
  } catch {
    // Content that is malformed under a correct checksum is reported as damage too.
  }
  throw new GuileiError('model-damaged', { path });
}

function parseBody(body: Buffer): Header {
  const headerEnd = HEADER_AT + body.readUInt32LE(HEADER_LENGTH_AT);
  const arraysAt = headerEnd + padding(headerEnd).length;
  return JSON.parse(body.toString('utf8', HEADER_AT, headerEnd), (_, value: unknown) => {
    if (typeof value !== 'object' || value === null || !('array' in value)) return value;
    const { offset, ...form } = value as ArrayForm & { offset: number };
    if (offset < 0) throw new RangeError();
    return decodeArray(form, body.subarray(arraysAt + offset));
  }) as Header;
}

/** True also for a model cut off inside its first bytes. */
function startsLikeModel(bytes: Buffer): boolean {
  return bytes.subarray(0, MAGIC.length).equals(MAGIC.subarray(0, bytes.length));
}

/** Whether the file is a model, whole or not, judged by its first bytes. */
export async function isModelFile(path: string): Promise<boolean> {
  const file = await open(path).catch((error: unknown) => Promise.reject(pathError(path, error)));
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(MAGIC.length));
    return startsLikeModel(buffer.subarray(0, bytesRead));
  } catch {
    return false;
  } finally {
    await file.close();
  }
}

export async function readModel(path: string): Promise<Model> {
  if (!(await isModelFile(path))) throw new GuileiError('not-a-model', { path });
  return decodeModel(await readFile(path), path);
}

/** The bytes are read back first, so that a model which would not load never replaces one that does. */
export async function writeModel(path: string, model: Model): Promise<void> {
  const file = encodeModel(model);
  try {
    decodeModel(file, path);
  } catch {
    throw new GuileiError('model-unusable');
  }
  await writeWhole(path, file);
}
