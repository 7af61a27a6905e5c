import { GuileiError } from '../../shared/errors';
import { Classifier } from '../learn/classifier';
import { listSource } from '../readers/source';
import { findTellingWords, sampleClasses } from '../service/examples';
import { isLabelled } from '../service/labelled';
import { readModel } from '../store/model-file';
import { withEngine } from './engine';
import { columnChoice, type CommonOptions } from './options';
import { print, printJson, table } from './print';

export async function words(modelPath: string, source: string, options: CommonOptions): Promise<void> {
  const classifier = new Classifier(await readModel(modelPath));
  const sample = sampleClasses(listSource(source, columnChoice(options, true)).entries.filter(isLabelled));
  const classes = await withEngine(options, (text, progress) =>
    findTellingWords(text, classifier, sample, progress),
  );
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
