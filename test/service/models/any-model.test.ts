// A model file may come from anyone, who can also mend its checksum.
import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { Classifier } from '../../../electron/learn/classifier';
import { heldOutMetrics, modelDetails } from '../../../electron/learn/model';
import { makeRecipe } from '../../../electron/learn/recipe';
import { classifyDocuments } from '../../../electron/service/classifying/classifying';
import { entrySet } from '../../../electron/service/documents/document-set';
import { DocumentPool } from '../../../electron/service/workers/document-pool';
import { trainModel } from '../../../electron/service/training/training';
import { decodeModel, encodeModel } from '../../../electron/store/files/model-file';
import { CONTRACT, sortedFiles } from '../../support/files';

const RUNS = { seed: 1, numRuns: 150 };
const ODD_VALUES = [0, -1, 0.5, 3, 2 ** 31, 1e300, '', 'constructor', null, [], [''], {}];
const [HEADER_LENGTH_AT, HEADER_AT, CHECKSUM_BYTES] = [12, 16, 32];

const progress = { signal: new AbortController().signal, report() {} };
const pool = new DocumentPool(1);
afterAll(() => pool.close());

const aligned = (length) => Math.ceil(length / 8) * 8;

function takeApart(file) {
  const end = HEADER_AT + file.readUInt32LE(HEADER_LENGTH_AT);
  return {
    start: Buffer.from(file.subarray(0, HEADER_AT)),
    header: JSON.parse(file.toString('utf8', HEADER_AT, end)),
    arrays: Buffer.from(file.subarray(aligned(end), -CHECKSUM_BYTES)),
  };
}

function putTogether({ start, header, arrays }) {
  const json = Buffer.from(JSON.stringify(header));
  start.writeUInt32LE(json.length, HEADER_LENGTH_AT);
  const body = Buffer.concat([start, Buffer.concat([json], aligned(json.length)), arrays]);
  return Buffer.concat([body, createHash('sha256').update(body).digest()]);
}

/** Every [object, key] in the header; of a list, only its first item. */
function fieldsOf(value) {
  if (typeof value !== 'object' || value === null) return [];
  const keys = Object.keys(value).slice(0, Array.isArray(value) ? 1 : undefined);
  return keys.flatMap((key) => [[value, key], ...fieldsOf(value[key])]);
}

/** The file is refused as a model, or all that the app does with a model works. Says which. */
async function tryOut(file) {
  let model;
  try {
    model = decodeModel(file, 'm');
  } catch (error) {
    expect(['not-a-model', 'model-newer', 'model-damaged']).toContain(error.failure?.code);
    return 'refused';
  }
  heldOutMetrics(model);
  modelDetails(model);
  const entries = [{ path: 'a', content: { text: CONTRACT } }];
  for await (const [[, outcome]] of classifyDocuments(
    entrySet(pool, entries),
    new Classifier(model),
    { explain: true },
    progress,
  ))
    expect(model.classes).toContain(outcome.label);
  return 'used';
}

it('refuses any bytes that are no model', () =>
  fc.assert(
    fc.asyncProperty(
      fc.constantFrom('', 'GUILEI\r\n', 'GUILEI\r\n\x01\0\0\0'),
      fc.uint8Array({ maxLength: 80, size: 'max' }),
      async (start, rest) => {
        expect(await tryOut(Buffer.concat([Buffer.from(start), rest]))).toBe('refused');
      },
    ),
    RUNS,
  ));

describe.each(['auto', 'ova-wwt', 'rocchio-knn'])('a model of %s with a mended checksum', (method) => {
  let file;
  beforeAll(async () => {
    const entries = Object.entries(sortedFiles(0, 3)).map(([path, text]) => ({
      path,
      label: path.split('/')[0],
      content: { text },
    }));
    file = encodeModel(
      (await trainModel({ set: entrySet(pool, entries) }, makeRecipe(method), progress)).model,
    );
  });

  async function check(changes, change) {
    const results = new Set();
    await fc.assert(
      fc.asyncProperty(changes, async (choice) => {
        const parts = takeApart(file);
        change(parts, choice);
        results.add(await tryOut(putTogether(parts)));
      }),
      RUNS,
    );
    // Had the mending failed, every file would be refused.
    expect([...results].sort()).toEqual(['refused', 'used']);
  }
  const index = fc.noBias(fc.nat());

  it('is refused or usable with any field changed', () =>
    check(fc.tuple(index, fc.constantFrom(...ODD_VALUES)), ({ header }, [at, value]) => {
      const fields = fieldsOf(header);
      const [owner, key] = fields[at % fields.length];
      owner[key] = value;
    }));

  it('is refused or usable with any stretch of an array overwritten', () =>
    check(
      fc.tuple(index, index, index, fc.constantFrom(0, 1, 0x7f, 0xff)),
      ({ header, arrays }, [which, from, size, byte]) => {
        const places = fieldsOf(header).flatMap(([owner, key]) => (key === 'array' ? [owner] : []));
        const { array, offset, length, pairs } = places[which % places.length];
        const stored = { SparseInt8: 2 * pairs, BFloat16: 2 * length }[array];
        const bytes = arrays.subarray(
          offset,
          offset + (stored ?? length * globalThis[array].BYTES_PER_ELEMENT),
        );
        bytes
          .subarray(from % bytes.length)
          .subarray(0, 1 + (size % bytes.length))
          .fill(byte);
      },
    ));
});
