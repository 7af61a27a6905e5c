import { defineStore } from 'pinia';
import { computed, reactive } from 'vue';
import { GuileiError, type Failure } from '../../../shared/errors';
import { isUnfinished, type Job, type Renaming, type ServiceEvent } from '../../../shared/jobs';
import { i18n } from '../../locales';
import { count } from '../format';
import { call, host } from '../host';
import { useNotices } from './notices';
import { useOverview } from './overview';
import { useQuestions } from './questions';

const { t } = i18n.global;

const renamingText = (renamed: Renaming[]): string =>
  t('jobs.renamed', { ...renamed[0], n: count(renamed.length) }, renamed.length);

/** A few words on what a finished job did, where the screen does not show it anyway. */
function newsOf({ kind, subject, outcome }: Job): string | undefined {
  if (kind === 'pack') return t(outcome?.withoutOcr ? 'pack.withoutOcr' : 'pack.installed');
  const lost = Number(outcome?.lostModels ?? 0);
  if (kind === 'backUp')
    return t(lost ? 'jobs.backedUpWithout' : 'jobs.backedUp', { name: subject, n: count(lost) });
  const parts = Object.entries(outcome ?? {}).flatMap(([name, value]) => {
    if (Array.isArray(value)) return renamingText(value);
    return value ? t(`jobs.outcomes.${name}`, { n: count(value) }) : [];
  });
  if (parts.length) return t('common.setting', { name: subject, value: parts.join(t('common.comma')) });
  return kind === 'import' && outcome ? t('jobs.unchanged', { name: subject }) : undefined;
}

const isSameWork = (a: Job, b: Job): boolean => a.kind === b.kind && a.subject === b.subject;

export const useJobs = defineStore('jobs', () => {
  const [notices, overview] = [useNotices(), useOverview()];
  const byId = reactive(new Map<number, Job>());
  const shown = computed(() => [...byId.values()]);
  /** Those that keep the library busy, which installing the language pack does not. */
  const unfinished = computed(() => shown.value.filter(({ kind }) => kind !== 'pack'));
  /** A short job can end before the call that started it has answered. */
  const ended = new Map<number, Job>();
  const waiting = new Map<number, (job: Job) => void>();
  /** The last job that failed. Its failure leaves once the same work succeeds, as when an inbox tries again. */
  let failed: { job: Job; failure: Failure } | undefined;

  /** Several sources may be rescanned together, and their questions take turns. */
  let asking: Promise<unknown> = Promise.resolve();

  async function askToRescan(sourceId: number, { params }: Failure): Promise<void> {
    const effects = (['gone', 'reclassified'] as const).flatMap((effect) =>
      params[effect]
        ? t(`jobs.held.${effect}`, { n: count(Number(params[effect])) }, Number(params[effect]))
        : [],
    );
    const isWanted = await useQuestions().confirm({
      title: t('jobs.held.title', params),
      text: t('jobs.held.text', {
        ...params,
        documents: count(Number(params.documents)),
        effects: effects.join(t('common.comma')),
      }),
      action: t('jobs.held.go'),
    });
    if (!isWanted) return;
    const job = await ending(call('library.confirmRescan', { sourceId }));
    if (job.state === 'done' && newsOf(job))
      notices.tell(() => newsOf(job)!, overview.library.lastEdit === 'rescan');
  }

  async function onEvent(event: ServiceEvent): Promise<void> {
    if (event.type === 'changed') return overview.refresh();
    if (event.type === 'stopped' || event.type === 'restarted') {
      for (const map of [byId, ended, waiting]) map.clear();
      if (event.type === 'restarted') await overview.refresh();
      throw new GuileiError(event.type === 'stopped' ? 'disconnected' : 'restarted');
    }
    if (event.type !== 'job') return;
    const { job } = event;
    if (isUnfinished(job)) return void byId.set(job.id, job);
    if (job.failure?.code === 'rescan-held') {
      asking = asking.then(() => askToRescan(job.sourceId!, job.failure!)).catch(notices.report);
    } else if (job.failure) {
      notices.failure = job.failure;
      failed = { job, failure: notices.failure };
    } else if (job.state === 'done' && failed?.failure === notices.failure && isSameWork(job, failed.job)) {
      notices.failure = null;
    }
    // The job stays on show until its results are.
    await overview.refresh().finally(() => byId.delete(job.id));
    if (job.state === 'done' && newsOf(job)) notices.tell(() => newsOf(job)!);
    ended.set(job.id, job);
    waiting.get(job.id)?.(job);
  }

  async function follow(): Promise<void> {
    host.listen((event) => void onEvent(event));
    for (const job of await call('jobs.list')) if (!ended.has(job.id)) byId.set(job.id, job);
  }

  /** The job as it ended, once the screens show its results. */
  async function ending(started: Promise<Job>): Promise<Job> {
    const { id } = await started;
    return ended.get(id) ?? new Promise((resolve) => waiting.set(id, resolve));
  }

  /** Waits for jobs that were started together, and says what they all found in one notice. */
  async function announceTogether(started: Job[]): Promise<void> {
    const all = await Promise.all(started.map((job) => ending(Promise.resolve(job))));
    const done = all.filter(({ state }) => state === 'done');
    const changed = done.filter(({ outcome }) => Object.values(outcome ?? {}).some(Boolean));
    const hasArrivals = changed.some(({ kind, outcome }) => kind === 'classify' && outcome!.added);
    if (changed.length)
      notices.tell(() => [...changed.map(newsOf), ...(hasArrivals ? [t('jobs.arrivals')] : [])].join('\n'));
    else if (done.length && done.length === all.length)
      notices.tell(() =>
        t('jobs.unchanged', { name: done.map(({ subject }) => subject).join(t('common.comma')) }),
      );
  }

  const ofKind = (kind: Job['kind']): Job | undefined => shown.value.find((job) => job.kind === kind);

  const has = (...kinds: Job['kind'][]): boolean => kinds.some(ofKind);

  return { shown, unfinished, ofKind, has, follow, ending, announceTogether };
});
