import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { decodeModel, encodeModel, MODEL_FORMAT } from '../../../electron/store/files/model-file';

const folder = new URL('../../fixtures/format-1/library.guileidb.models/', import.meta.url);
const VERSION_AT = 8;

it.each(readdirSync(folder))('reads %s of format 1, and loses nothing when it is saved again', (name) => {
  const old = readFileSync(new URL(name, folder));
  const model = decodeModel(old, name);
  const saved = encodeModel(model);
  expect([old, saved].map((file) => file.readUInt32LE(VERSION_AT))).toEqual([1, MODEL_FORMAT]);
  expect(decodeModel(saved, name)).toEqual(model);
});
