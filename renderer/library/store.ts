import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import { isWithin } from '../../shared/classes/class-paths';
import { levelsIn } from '../../shared/classes/class-tree';
import { GuileiError } from '../../shared/errors';
import type { Job } from '../../shared/jobs';
import type { DocumentQuery, DocumentView, LibraryStatus } from '../../shared/library';
import type { SourceChoice } from '../../shared/sources';
import { call } from '../common/host';
import { offerRelinking, useSourceChoice } from '../common/sources/store';
import { useJobs } from '../common/stores/jobs';
import { useNavigation } from '../common/stores/navigation';
import { useOverview } from '../common/stores/overview';
import { leaveSample } from './libraries';

export const useLibrary = defineStore('library', () => {
  const overview = useOverview();
  const scope = shallowRef<{
    classId?: number;
    branch?: string[];
    sourceId?: number;
    status?: LibraryStatus;
    removed?: true;
  }>({});
  const view = shallowRef<DocumentView>({});
  const query = computed((): DocumentQuery => ({ in: 'library', ...scope.value, ...view.value }));

  watch(
    () => overview.library,
    ({ path, classes, sources, counts, removed }, before) => {
      const { classId, branch, sourceId, status } = scope.value;
      const isGone =
        (classId && !classes.some(({ id }) => id === classId)) ||
        (branch && !classes.some((entry) => isWithin(levelsIn(entry), branch))) ||
        (sourceId && !sources.some(({ id }) => id === sourceId)) ||
        (status && !counts[status]) ||
        (scope.value.removed && !removed);
      if (isGone || path !== before.path) scope.value = {};
      if (path !== before.path) view.value = {};
    },
  );

  watch(
    () => useNavigation().like,
    (like) => like && ([scope.value, view.value] = [{}, { like: like.id }]),
    { immediate: true },
  );

  async function add(path: string): Promise<void> {
    if (await offerRelinking(path, false)) return;
    const answer = await useSourceChoice().askEither(path);
    if (answer?.isSorted) await call('library.add', { path, choice: answer.choice });
    else if (answer && !(await offerRelinking(path, true))) await addUnsorted(path, answer.choice);
  }

  /** What has no classes is a batch, and the next step is under Classify. */
  async function addUnsorted(path: string, choice: SourceChoice): Promise<void> {
    const navigation = useNavigation();
    // A person's own documents go into their own library, not among the sample's.
    if (overview.library.isSample) await leaveSample();
    navigation.batchId = (await call('batches.classify', { path, choice })).sourceId ?? undefined;
    navigation.go('classify');
  }

  /** Whatever subfolders or columns it has are no classes. */
  async function addPile(path: string): Promise<void> {
    if (await offerRelinking(path, true)) return;
    const choice = await useSourceChoice().ask(path, false);
    if (choice) await addUnsorted(path, choice);
  }

  async function addAll(paths: string[]): Promise<void> {
    for (const path of paths) await add(path);
  }

  async function rescan(): Promise<void> {
    // A drive may have come back, or gone, since the sources were listed.
    await overview.refresh();
    const { sources, batches } = overview.library;
    const started: Job[] = [];
    for (const { path, offline } of sources) if (!offline) started.push(await call('library.add', { path }));
    // A batch's labelled documents are in the library too, and its folder may well have been added here.
    for (const { path, offline, isSorted } of batches)
      if (!offline && !isSorted) started.push(await call('batches.classify', { path }));
    void useJobs().announceTogether(started);
    const away = sources.find(({ offline }) => offline);
    if (away) throw new GuileiError('offline', { path: away.path });
  }

  return { scope, view, query, add, addPile, addAll, rescan };
});
