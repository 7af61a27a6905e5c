import { GuileiError } from '../../shared/errors';
import { Classifier } from '../learn/classifier';
import { findTellingWords, sampleClasses } from '../service/classifying/examples';
import { isLabelled } from '../service/documents/labelled';
import { readModel } from '../store/files/model-file';
import type { Engine } from './engine';
import type { CommonOptions } from './options';
import { print, printJson, table } from './print';

export async function words(
  { workers, progress, list }: Engine,
  modelPath: string,
  source: string,
  options: CommonOptions,
): Promise<void> {
  const classifier = new Classifier(await readModel(modelPath));
  const sample = sampleClasses((await list(source, true)).entries.filter(isLabelled));
  const classes = await findTellingWords(workers, classifier, sample, progress);
  if (!classes.length) throw new GuileiError('no-word-weights');
  if (options.json) printJson({ classes });
  else
    print(
      table(
        classes.map(({ label, words }) => [label, words.join(', ')]),
        [0, 1],
      ),
    );
}
