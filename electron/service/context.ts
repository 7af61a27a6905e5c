import type { CallName, Input, Output } from '../../shared/calls';
import { Classifier } from '../learn/classifier';
import type { Library } from '../store/library';
import { readModel } from '../store/model-file';
import { modelPath } from '../store/models';
import type { ExampleFinder } from './examples';
import type { Jobs } from './jobs';
import type { Latest } from './latest';
import type { Places } from './locations';
import type { Progress } from './progress';
import type { TextPool } from './text-pool';

/** What one running service holds. */
export interface Context {
  readonly places: Places;
  readonly jobs: Jobs;
  readonly text: TextPool;
  readonly classifier: Latest<Classifier>;
  readonly examples: Latest<{ ids: number[]; find: ExampleFinder }>;
  /** For work that is no job: nobody watches it, and it stops when the service does. */
  readonly closing: Progress;
  /** The user's library, or the sample while that is open. */
  library: Library;
}

export function loadClassifier({ library, classifier }: Context, modelId: number): Promise<Classifier> {
  const path = modelPath(library, modelId);
  return classifier.get(path, async () => new Classifier(await readModel(path)));
}

/** The handlers of the calls whose names start with `Group`. */
export type Handlers<Group extends string = string> = {
  [Name in CallName & `${Group}.${string}`]: (
    context: Context,
    input: Input<Name>,
  ) => Output<Name> | Promise<Output<Name>>;
};
