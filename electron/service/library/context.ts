import type { CallName, Input, Output } from '../../../shared/calls';
import type { ServiceEvent } from '../../../shared/jobs';
import { Classifier } from '../../learn/classifier';
import type { History } from '../../store/database/history';
import type { Library } from '../../store/database/library';
import { readModel } from '../../store/files/model-file';
import { modelPath } from '../../store/results/models';
import type { ExampleFinder } from '../classifying/examples';
import type { Plan } from '../filing/plan';
import type { Inboxes } from './inbox';
import type { Jobs } from '../jobs/jobs';
import type { Latest } from './latest';
import type { Progress } from '../jobs/progress';
import type { DocumentPool } from '../workers/document-pool';
import type { Upkeep } from './upkeep';

/** What lasts as long as one library is open. */
export interface OpenLibrary {
  library: Library;
  history: History;
  upkeep: Upkeep;
  inboxes: Inboxes;
  classifier: Latest<Classifier>;
  examples: Latest<{ ids: number[]; find: ExampleFinder }>;
  selection: Latest<number[]>;
  /** The filing last previewed. */
  preview?: { id: number; plan: Plan; batchId: number };
}

/** What one running service holds. */
export interface Context extends OpenLibrary {
  readonly dataFolder: string;
  readonly jobs: Jobs;
  readonly workers: DocumentPool;
  readonly emit: (event: ServiceEvent) => void;
  /** For work that is no job: nobody watches it, and it stops when the service does. */
  readonly closing: Progress;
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
