import type { CallName, Input, Output } from '../../../shared/calls';
import type { ServiceEvent } from '../../../shared/jobs';
import type { Arrival } from '../../../shared/library';
import type { ScanState } from '../../../shared/scans';
import type { SourceChoice } from '../../../shared/sources';
import type { UnattendedState } from '../../../shared/unattended';
import { Classifier } from '../../learn/classifier';
import type { Shortlister } from '../../learn/explain/key-terms';
import type { Reranker } from '../../learn/explain/neighbours';
import type { History } from '../../store/database/history';
import type { Library } from '../../store/database/library';
import { readModel } from '../../store/files/model-file';
import { modelPath } from '../../store/results/models';
import type { RuleMatches } from '../../store/rules/matches';
import type { Plan } from '../filing/planning/plan';
import type { FieldFinder } from './field-finder';
import type { Finder } from '../finding/finder';
import type { Inboxes } from './inbox';
import type { Jobs } from '../jobs/jobs';
import { nextTurn } from '../jobs/pacing';
import type { Latest } from './latest';
import type { Progress } from '../jobs/progress';
import type { DocumentPool } from '../workers/document-pool';
import type { EncoderPool } from '../pack/encoder-pool';
import type { RescanOptions } from './rescan';
import type { Upkeep } from './upkeep';

export interface ExampleIndex {
  shortlist: Shortlister;
  rerank?: Reranker;
}

/** OCR in the background: see scan-reader.ts. */
export interface ScanReading {
  state(): ScanState;
  /** Call it when documents may have come, or come back. */
  wake(): void;
  pause(isPaused: boolean): Promise<void>;
  /** Its processes end at once. */
  stop(): Promise<void>;
}

/** Inboxes that file by themselves: see unattended/unattended.ts. */
export interface UnattendedFiling {
  stateOf(batchId: number): UnattendedState;
  /** Call it when the settings have changed, with the inbox whose they are. */
  update(batchId?: number): void;
  /** Brings the next look forward. */
  wake(): void;
  look(folder: string): Promise<void>;
}

/** What the service holds, whichever library is open. */
export interface Services {
  readonly dataFolder: string;
  readonly workers: DocumentPool;
  readonly encoder: EncoderPool;
  /** A download may take an hour, so it does not hold up a library's jobs, or end when the library closes. */
  readonly packJobs: Jobs;
  readonly emit: (event: ServiceEvent) => void;
  readonly nextJobId: () => number;
  /** Makes this the library that later calls get. If that fails, it is closed. */
  readonly switchTo: (opened: { library: Library; arrival?: Arrival }) => Context;
}

/** What a call works with: one open library, and all that lasts as long as it does. */
export interface Context extends Services {
  readonly library: Library;
  readonly arrival?: Arrival;
  readonly jobs: Jobs;
  readonly history: History;
  readonly ruleMatches: RuleMatches;
  readonly upkeep: Upkeep;
  readonly scans: ScanReading;
  readonly finder: Finder;
  readonly fields: FieldFinder;
  readonly inboxes: Inboxes;
  readonly unattended: UnattendedFiling;
  readonly classifier: Latest<Classifier>;
  /** The index of the labelled texts, for finding similar documents. */
  readonly keyTerms: Latest<ExampleIndex>;
  /** For one model, the fits without each fold that have been asked for. */
  readonly folds: Latest<Promise<{ ids: Set<number>; classifier: Classifier }>[]>;
  /** For work done within a call and not as a job: it reports to nobody, and stops when the library closes. */
  readonly closing: Progress;
  /** By source: how to repeat a rescan that stopped to ask. */
  readonly heldRescans: Map<number, Pick<RescanOptions, 'restore' | 'reread'> & { choice?: SourceChoice }>;
  /** The filing whose preview is open, and when it was planned. */
  preview?: { id: number; plan: Plan; batchId: number; at: number };
}

export function loadClassifier({ library, classifier }: Context, modelId: number): Promise<Classifier> {
  const path = modelPath(library, modelId);
  return classifier.get(path, async () => {
    const model = await readModel(path);
    // Decoding a large model and building its classifier are both slow, so waiting calls get a turn in between.
    await nextTurn();
    return new Classifier(model);
  });
}

/** The handlers of the calls whose names start with `Group`. */
export type Handlers<Group extends string = string> = {
  [Name in CallName & `${Group}.${string}`]: (
    context: Context,
    input: Input<Name>,
  ) => Output<Name> | Promise<Output<Name>>;
};
