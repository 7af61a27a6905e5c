// What `import … from 'guilei'` gives a script.
import { withShownClasses } from '../../shared/classes/class-paths';
import { DEFAULT_PRECISION } from '../../shared/threshold';
import { Classifier } from '../learn/classifier';
import { allClasses } from '../learn/model';
import { classifyText } from '../service/classifying/single-text';
import { EncoderPool } from '../service/pack/encoder-pool';
import { findPlaces } from '../service/process/locations';
import { readModel } from '../store/files/model-file';
import type { Model } from './guilei';

export async function loadModel(path: string): Promise<Model> {
  const classifier = new Classifier(await readModel(path));
  // The encoder's process ends soon after its last text, so that it does not keep the script from ending.
  const encoder = new EncoderPool(findPlaces().dataFolder, 1, 1000);
  return {
    classes: withShownClasses(allClasses(classifier.model)),
    async classify(text, { precision = DEFAULT_PRECISION, name = '' } = {}) {
      if (typeof text !== 'string') throw new TypeError('The text to classify must be a string.');
      if (typeof name !== 'string') throw new TypeError('The name of the file must be a string.');
      if (!(precision > 0 && precision <= 1))
        throw new RangeError('Give the precision as a fraction, such as 0.95.');
      return withShownClasses(await classifyText(classifier, text, { precision, name }, encoder));
    },
  };
}
