// Files what is sure in the inboxes where a person has turned that on. The watcher calls it after each look at a folder.
// Times are the wall clock's, since a file's wait goes on while the app is shut.
import { isDeepStrictEqual } from 'node:util';
import { toGuileiError } from '../../../shared/errors';
import {
  PRESENCES,
  type Hold,
  type Presence,
  type UnattendedSettings,
  type UnattendedState,
} from '../../../shared/unattended';
import { findBatch } from '../../store/documents/batches';
import type { Source } from '../../store/documents/sources';
import { listFilings } from '../../store/filings/filings';
import { unattendedInboxes } from '../../store/filings/unattended';
import { staleClasses } from '../../store/results/stale';
import { startFiling } from '../filing/in-app/filing-job';
import { catchUp } from '../filing/in-app/library-targets';
import type { Plan } from '../filing/planning/plan';
import type { Context, UnattendedFiling } from '../library/context';
import { isOffline } from '../library/importing';
import { listArrivals, type Arrival } from './arrivals';
import { isModelFresh, refreshModel } from './fresh-model';
import { planRun } from './run';

const MINUTE = 60_000;
const LOOK_MILLISECONDS = 15_000;
/** A file's class must have stood so long, which leaves time to take back a wrong key or rule. */
const SETTLE_MILLISECONDS = MINUTE;
/** What did not work is tried again after so long. For a file that cannot be moved, the pause doubles each time. */
const RETRY_MILLISECONDS = 10 * MINUTE;
/** Nothing moves under a person's open preview, unless it has lain untouched so long. */
const PREVIEW_MILLISECONDS = 60 * MINUTE;

/** What is known of one inbox. It is forgotten when its settings change. */
interface Memory {
  state: UnattendedState;
  lookedAt: number;
  /** By the keys of its arrivals. */
  files: Map<string, { notBefore: number; tries: number }>;
  /** The last run that moved nothing. The same files would give the same result. */
  fruitless?: { key: string; at: number };
  /** The last model that could not be brought up to date. */
  stuck?: { modelId: number | null; at: number };
}

export class Unattended implements UnattendedFiling {
  private readonly inboxes = new Map<number, Memory>();
  private presence?: Presence;

  constructor(private readonly context: () => Context) {}

  stateOf(batchId: number): UnattendedState {
    return this.inboxes.get(batchId)?.state ?? { waiting: 0, takenBack: 0 };
  }

  update(batchId?: number): void {
    const { library, emit } = this.context();
    if (batchId) this.inboxes.delete(batchId);
    const wanted = [...unattendedInboxes(library).values()].map(({ presence }) => presence);
    const presence = PRESENCES.findLast((one) => wanted.includes(one)) ?? 'window';
    if (presence !== this.presence) emit({ type: 'presence', presence: (this.presence = presence) });
  }

  wake(): void {
    for (const memory of this.inboxes.values()) memory.lookedAt = 0;
  }

  async look(folder: string): Promise<void> {
    const { library, closing } = this.context();
    const inboxes = unattendedInboxes(library);
    const batch = inboxes.size ? findBatch(library, folder) : undefined;
    const settings = batch && inboxes.get(batch.id);
    if (!settings) return;
    const memory: Memory = this.inboxes.get(batch.id) ?? {
      state: this.stateOf(batch.id),
      lookedAt: 0,
      files: new Map(),
    };
    this.inboxes.set(batch.id, memory);
    if (Math.abs(Date.now() - memory.lookedAt) < LOOK_MILLISECONDS || !this.isFree() || isOffline(batch))
      return;
    memory.lookedAt = Date.now();
    try {
      await this.tend(batch, settings, memory);
    } catch (error) {
      const { failure } = toGuileiError(error);
      if (!closing.signal.aborted) this.show(batch, memory, { hold: { cause: 'failed', files: 0, failure } });
    }
  }

  private isFree(): boolean {
    const { jobs, preview, closing } = this.context();
    const isPreviewed = preview && Date.now() - preview.at < PREVIEW_MILLISECONDS;
    return !jobs.list().length && !isPreviewed && !closing.signal.aborted;
  }

  private async tend(batch: Source, settings: UnattendedSettings, memory: Memory): Promise<void> {
    const context = this.context();
    const found = await this.findDue(batch, settings, memory);
    const isFresh = isModelFresh(context, batch);
    const key = JSON.stringify([found.due.map(({ key }) => key), found.coming, isFresh]);
    if (!isFresh) await this.refresh(batch, memory, found.due);
    // Those that a run has tried, and that are still here.
    const files = [...memory.files.values()].filter(({ tries }) => tries).length;
    const unmoved: Hold | undefined = files ? { cause: 'unmoved', files } : undefined;
    if (!found.due.length) return this.show(batch, memory, { hold: unmoved });
    const { fruitless } = memory;
    if (fruitless?.key === key && Date.now() - fruitless.at < RETRY_MILLISECONDS) return;
    memory.fruitless = { key, at: Date.now() };

    // Only the targets can show that a file was put back, or that the command line has undone a filing.
    await catchUp(context);
    const { due, coming } = await this.findDue(batch, settings, memory);
    const trusted = due.filter(({ isByModel }) => isFresh || !isByModel);
    const ids = new Set(trusted.map(({ id }) => id));
    const { plan, hold } = ids.size ? await planRun(context, batch, settings, ids, coming) : {};
    // While that was planned, a person may have begun something, or changed the settings or the model.
    const isUndisturbed =
      this.isFree() &&
      this.inboxes.get(batch.id) === memory &&
      (!isFresh || isModelFresh(context, findBatch(context.library, batch.path)!));
    if (plan || !isUndisturbed) memory.fruitless = undefined;
    if (!isUndisturbed) return;
    this.show(batch, memory, { hold: hold ?? unmoved });
    if (plan) this.file(batch, memory, plan, trusted);
  }

  /** `coming` counts the files that are due, and those that will be. */
  private async findDue(
    batch: Source,
    { waitMinutes }: UnattendedSettings,
    memory: Memory,
  ): Promise<{ due: Arrival[]; coming: number }> {
    const arrivals = await listArrivals(this.context().library, batch);
    const now = Date.now();
    const free = arrivals.filter(({ bar }) => !bar);
    memory.files = new Map(
      free.map(({ key }) => [
        key,
        memory.files.get(key) ?? { notBefore: now + SETTLE_MILLISECONDS, tries: 0 },
      ]),
    );
    const takenBack = arrivals.filter(({ bar }) => bar === 'taken-back').length;
    this.show(batch, memory, { waiting: arrivals.length - takenBack, takenBack });
    const due = free.filter(
      ({ key, since, awaitsOcr }) =>
        !awaitsOcr && now >= Math.max(since + waitMinutes * MINUTE, memory.files.get(key)!.notBefore),
    );
    return { due, coming: free.length };
  }

  /** A model is trained only for files that wait on it. Where it is stale they are unsure, and so not among the due. */
  private async refresh(batch: Source, memory: Memory, due: Arrival[]): Promise<void> {
    const context = this.context();
    if (!due.some(({ isByModel }) => isByModel) && !staleClasses(context.library, batch.modelId).length)
      return;
    const { stuck } = memory;
    if (stuck?.modelId === batch.modelId && Date.now() - stuck.at < RETRY_MILLISECONDS) return;
    memory.stuck = { modelId: batch.modelId, at: Date.now() };
    // The files that rules and the person have decided do not need the model.
    await refreshModel(context, batch).catch(() => {});
  }

  private file(batch: Source, memory: Memory, plan: Plan, due: Arrival[]): void {
    const { library, emit } = this.context();
    const planned = new Set(plan.steps.map(({ documentId }) => documentId));
    for (const { key } of due.filter(({ id }) => planned.has(id))) {
      const file = memory.files.get(key)!;
      file.notBefore = Date.now() + RETRY_MILLISECONDS * 2 ** file.tries++;
    }
    const before = listFilings(library)[0]?.id;
    startFiling(this.context(), batch.id, plan, {
      move: true,
      isUnattended: true,
      onEnded() {
        const { id, filed = 0, setAside = 0 } = listFilings(library)[0] ?? {};
        if (id !== before && filed + setAside)
          emit({ type: 'unattended', name: batch.name, filed, setAside });
      },
    });
  }

  private show({ name }: Source, memory: Memory, change: Partial<UnattendedState>): void {
    const { emit } = this.context();
    const [before, state] = [
      memory.state,
      { hold: undefined as Hold | undefined, ...memory.state, ...change },
    ];
    if (isDeepStrictEqual({ hold: undefined, ...before }, state)) return;
    memory.state = state;
    emit({ type: 'changed' });
    // A question is announced once, however many more files come to wait on it.
    if (state.hold && state.hold.cause !== before.hold?.cause) emit({ type: 'held', name });
  }
}
