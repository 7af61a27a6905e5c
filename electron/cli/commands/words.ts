import { GuileiError } from '../../../shared/errors';
import { Classifier } from '../../learn/classifier';
import { findTellingWords } from '../../service/classifying/examples';
import { entrySet } from '../../service/documents/document-set';
import { readModel } from '../../store/files/model-file';
import type { Engine } from '../engine';
import type { CommonOptions } from '../options';
import { print, printJson, table } from '../print';

export async function words(
  { workers, progress, list }: Engine,
  modelPath: string,
  source: string,
  options: CommonOptions,
): Promise<void> {
  const classifier = new Classifier(await readModel(modelPath));
  const { entries } = await list(source, true);
  const classes = await findTellingWords(entrySet(workers, entries), classifier, progress);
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
