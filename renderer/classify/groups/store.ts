import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import { joinLabels } from '../../../shared/classes/label-sets';
import type { BatchGroups, Group } from '../../../shared/groups';
import type { Job } from '../../../shared/jobs';
import { useClassList } from '../../common/class-list/store';
import { useEdits } from '../../common/documents/edits';
import { documents } from '../../common/format';
import { call, unlessSwitched } from '../../common/host';
import { useJobs } from '../../common/stores/jobs';
import { useOverview } from '../../common/stores/overview';
import { i18n } from '../../locales';
import { useClassify } from '../store';

const { t } = i18n.global;
/** While the groups are not on show, their counts can wait for a pause in the reviewing. */
const IDLE_MILLISECONDS = 400;

/** The groups of the batch on show. */
export const useGroups = defineStore('groups', () => {
  const [overview, classify, jobs, edits] = [useOverview(), useClassify(), useJobs(), useEdits()];
  const batchKey = computed(() => `${overview.library.path} ${classify.batch?.id}`);
  /** Undefined until this batch's have come. */
  const found = shallowRef<BatchGroups>();
  /** Whether the groups are shown in place of the results. Undefined until they have come. */
  const isOpen = ref<boolean>();
  const currentId = ref<number>();

  const all = computed(() => found.value?.groups ?? []);
  const waiting = computed(() => all.value.filter(({ state }) => state === 'open'));
  const current = computed(() => all.value.find(({ id }) => id === currentId.value));
  const job = computed(() => jobs.ofKind('group'));
  /** With no model and too few classes to train one, groups are the only way on. */
  const areNeeded = computed(
    () =>
      !overview.activeModel &&
      !useClassList().isEnough &&
      overview.library.classes.filter((one) => one.examples).length < 2,
  );

  /** Goes to a group that a split or an undo has just opened, or else on from one that was just named or skipped. */
  function follow(before: Group[]): void {
    const wasWaiting = new Set(before.flatMap(({ id, state }) => (state === 'open' ? id : [])));
    const opened = waiting.value.find(({ id }) => !wasWaiting.has(id));
    if (opened) return void (currentId.value = opened.id);
    const isSettled = current.value?.state !== 'open' && wasWaiting.has(currentId.value!);
    if (current.value && !isSettled) return;
    const later = all.value.slice(all.value.indexOf(current.value!) + 1);
    currentId.value = (later.find(({ state }) => state === 'open') ?? waiting.value[0])?.id;
  }

  watch(batchKey, () => (found.value = isOpen.value = currentId.value = undefined), { flush: 'sync' });
  watch(
    [batchKey, () => overview.revision],
    (_, __, onCleanup) => {
      const { batch } = classify;
      let isStale = false;
      async function load(batchId: number): Promise<void> {
        const answer = await call('groups.list', { batchId }).catch(unlessSwitched);
        if (isStale || !answer) return;
        const before = all.value;
        found.value = answer;
        follow(before);
        isOpen.value ??= waiting.value.some(({ ofMisfits }) => !ofMisfits) || areNeeded.value;
      }
      const timer =
        batch && setTimeout(() => void load(batch.id), isOpen.value === false ? IDLE_MILLISECONDS : 0);
      onCleanup(() => {
        isStale = true;
        clearTimeout(timer);
      });
    },
    { immediate: true },
  );

  async function regroup(start: () => Promise<Job>): Promise<void> {
    isOpen.value = true;
    if (!job.value) await jobs.ending(start());
  }
  const find = (among: 'unsorted' | 'misfits'): Promise<void> =>
    regroup(() => call('groups.find', { batchId: classify.batch!.id, among }));
  const resize = (isFiner: boolean): Promise<void> =>
    regroup(() => call('groups.resize', { batchId: classify.batch!.id, isFiner }));
  const split = ({ id }: Group): Promise<void> => regroup(() => call('groups.split', { groupId: id }));

  const name = ({ id }: Group, names: string[], ids: number[], leftOut: number[]): Promise<void> =>
    edits.edit(
      call('groups.name', { groupId: id, name: names[0]!, otherNames: names.slice(1), ids, leftOut }),
      (reached) => t('edits.labelled', { documents: documents(reached), name: joinLabels(names) }),
    );
  const skip = ({ id }: Group): Promise<void> =>
    edits.edit(call('groups.skip', { groupId: id }), () => t('groups.skippedNews'));

  function step(by: number): void {
    const next = all.value[all.value.indexOf(current.value!) + by];
    if (next) currentId.value = next.id;
  }

  return {
    found,
    isOpen,
    currentId,
    all,
    waiting,
    current,
    job,
    areNeeded,
    find,
    resize,
    split,
    name,
    skip,
    step,
  };
});
