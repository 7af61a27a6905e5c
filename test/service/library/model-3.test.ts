// Models of each kind as format 3 wrote them, from model-written documents, and the answers that version gave at a
// precision of 80%. Neither is ever made anew. Which of them are sure is not in a model, but follows from the batch.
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
      answers.map((answer) => ({
        ...answer,
        status: expect.stringMatching(/sure$/),
        confidence: expect.closeTo(answer.confidence, 6),
      })),
    );
  }
});

it('is sure of no branch in a batch that it cannot vouch for', () => {
  const model = fileURLToPath(new URL('../../fixtures/model-3/nested.guilei', import.meta.url));
  const { lines, stderr } = guilei(
    'classify',
    model,
    folderOf(batches.documents),
    '--precision',
    '0.8',
    '--json',
  );
  expect(stderr).toContain('these documents differ from the examples');
  expect(lines.filter(({ branch }) => branch)).toEqual([]);
});
