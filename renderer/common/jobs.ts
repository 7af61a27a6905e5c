import { defineStore } from 'pinia';
import { computed, reactive } from 'vue';
import { GuileiError } from '../../shared/errors';
import type { Job, ServiceEvent } from '../../shared/jobs';
import { call, host } from './host';
import { useNotices } from './notices';
import { useOverview } from './overview';

export const useJobs = defineStore('jobs', () => {
  const notices = useNotices();
  const byId = reactive(new Map<number, Job>());
  const unfinished = computed(() => [...byId.values()]);

  async function onEvent(event: ServiceEvent): Promise<void> {
    if (event.type === 'stopped') {
      byId.clear();
      throw new GuileiError('disconnected');
    }
    if (event.type !== 'job') return;
    const { job } = event;
    if (job.state === 'waiting' || job.state === 'running') {
      if (!byId.has(job.id)) notices.failure = null;
      byId.set(job.id, job);
      return;
    }
    if (job.failure) notices.failure = job.failure;
    // The job stays on show until its results are.
    await useOverview()
      .refresh()
      .finally(() => byId.delete(job.id));
  }

  async function follow(): Promise<void> {
    host.listen((event) => void onEvent(event));
    for (const job of await call('jobs.list')) byId.set(job.id, job);
  }

  const ofKind = (kind: Job['kind']): Job | undefined => unfinished.value.find((job) => job.kind === kind);

  return { unfinished, ofKind, follow };
});
