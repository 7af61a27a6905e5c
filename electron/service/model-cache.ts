import { DEFAULT_PRECISION } from '../../shared/documents';
import { createClassifier, type Classifier } from '../learn/classifier';
import type { Model } from '../learn/model';
import { readModel } from '../store/model-file';

interface Loaded {
  model: Model;
  classifier: () => Classifier;
}

/** Keeps the model last used, so that going from one document's reasons to the next costs no loading. */
export class ModelCache {
  private last?: Loaded & { path: string };

  async load(path: string): Promise<Loaded> {
    if (this.last?.path !== path) {
      const model = await readModel(path);
      let classifier: Classifier | undefined;
      this.last = {
        path,
        model,
        classifier: () => (classifier ??= createClassifier(model, DEFAULT_PRECISION)),
      };
    }
    return this.last;
  }
}
