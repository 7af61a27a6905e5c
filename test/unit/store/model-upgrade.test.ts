import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { Classifier } from '../../../electron/learn/classifier';
import { classifyText } from '../../../electron/service/classifying/single-text';
import { decodeModel, encodeModel, MODEL_FORMAT } from '../../../electron/store/files/model-file';
import answers from '../../fixtures/model-2/expected.json';

const folder = new URL('../../fixtures/format-1/library.guileidb.models/', import.meta.url);
const VERSION_AT = 8;

it.each(readdirSync(folder))('reads %s of format 1, and loses nothing when it is saved again', (name) => {
  const old = readFileSync(new URL(name, folder));
  const model = decodeModel(old, name);
  const saved = encodeModel(model);
  expect([old, saved].map((file) => file.readUInt32LE(VERSION_AT))).toEqual([1, MODEL_FORMAT]);
  expect(decodeModel(saved, name)).toEqual(model);
});

// The model was trained on the sample's model-written documents, and gave these answers. Neither is ever made anew.
it('scores with a model of format 2 as it did, before and after it is saved again', async () => {
  const old = readFileSync(new URL('../../fixtures/model-2/model.guilei', import.meta.url));
  expect(old.readUInt32LE(VERSION_AT)).toBe(2);
  for (const file of [old, encodeModel(decodeModel(old, ''))]) {
    const classifier = new Classifier(decodeModel(file, ''));
    for (const { text, label, confidence } of answers)
      expect(await classifyText(classifier, text, {})).toMatchObject({ label, confidence });
  }
});
