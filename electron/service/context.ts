import type { CallName, Input, Output } from '../../shared/calls';
import type { Library } from '../store/library';
import type { Jobs } from './jobs';
import type { Places } from './locations';
import type { ModelCache } from './model-cache';
import type { TextPool } from './reading';

/** What one running service holds. */
export interface Context {
  readonly places: Places;
  readonly jobs: Jobs;
  readonly text: TextPool;
  readonly models: ModelCache;
  /** The user's library, or the sample while that is open. */
  library: Library;
}

/** The handlers of the calls whose names start with `Group`. */
export type Handlers<Group extends string = string> = {
  [Name in CallName & `${Group}.${string}`]: (
    context: Context,
    input: Input<Name>,
  ) => Output<Name> | Promise<Output<Name>>;
};
