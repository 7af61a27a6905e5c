// Models of each kind as format 3 wrote them, from model-written documents, and the answers that version gave at a
// precision of 80%. Neither is ever made anew.
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { decodeModel, encodeModel } from '../../../electron/store/files/model-file';
import expected from '../../fixtures/model-3/expected.json';
import batches from '../../fixtures/model-3/files.json';
import { guilei } from '../../support/cli';
import { folderOf } from '../../support/files';

it.each(Object.keys(expected))('%s.guilei answers as it did, also once it is saved again', (kind) => {
  const { batch, answers } = expected[kind];
  const released = fileURLToPath(new URL(`../../fixtures/model-3/${kind}.guilei`, import.meta.url));
  const [saved, folder] = [join(folderOf(), 'saved.guilei'), folderOf(batches[batch])];
  writeFileSync(saved, encodeModel(decodeModel(readFileSync(released), released)));
  for (const model of [released, saved]) {
    const { lines } = guilei('classify', model, folder, '--precision', '0.8', '--json');
    expect(lines.map((line) => ({ ...line, name: basename(line.path) }))).toMatchObject(
      answers.map((answer) => ({ ...answer, confidence: expect.closeTo(answer.confidence, 6) })),
    );
  }
});
