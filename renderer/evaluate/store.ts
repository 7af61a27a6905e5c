import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import type { CellName } from '../../shared/evaluate/cells';
import { foldMatrix, type MatrixMode, type MatrixOrder } from '../../shared/evaluate/confusion';
import type { SourceChoice } from '../../shared/sources';
import { call, saveFile } from '../common/host';
import { useLatest } from '../common/latest';
import { usePicker } from '../common/sources/picker';
import { useSourceChoice } from '../common/sources/store';
import { useJobs } from '../common/stores/jobs';
import { useOverview } from '../common/stores/overview';
import { useSettings } from '../common/stores/settings';
import { train } from '../common/training';
import { toPng } from './png';

export const TABS = ['matrix', 'classes', 'confidence', 'words', 'contrast', 'health'] as const;
export const EXPORTS = ['html', 'png', 'svg', 'xlsx'] as const;

export const useEvaluate = defineStore('evaluate', () => {
  const overview = useOverview();
  const tab = ref<(typeof TABS)[number]>('matrix');
  const modelId = ref<number>();
  /** With none, the documents that training held out. */
  const testId = ref<number>();
  const cell = shallowRef<CellName>();
  const mode = ref<MatrixMode>('counts');
  const order = ref<MatrixOrder>('name');
  const testSource = computed(() => overview.library.tests.find(({ id }) => id === testId.value));
  /** Goes up with each test, so that its results are loaded. */
  const tested = ref(0);

  watch(
    () => overview.library,
    ({ path, models, tests }, before) => {
      const activeId = overview.activeModel?.id;
      const isNewModel = path !== before?.path || activeId !== before.models.find(({ active }) => active)?.id;
      if (isNewModel || !models.some(({ id }) => id === modelId.value)) modelId.value = activeId;
      if (path !== before?.path || !tests.some(({ id }) => id === testId.value)) testId.value = undefined;
    },
    { immediate: true, flush: 'sync' },
  );

  const basisKey = computed(() => `${overview.library.path} ${modelId.value} ${testId.value}`);
  const shown = useLatest(
    () => modelId.value && `${basisKey.value} ${tested.value} ${overview.revision}`,
    async () => {
      const basis = { modelId: modelId.value!, testId: testId.value };
      return { basis, evaluation: await call('evaluations.get', basis) };
    },
  );
  /** The depths that the matrix can be folded to. With several labels a document, sums of cells would count it twice. */
  const depths = computed(() => {
    const { levels = [], mistakes } = shown.value?.evaluation ?? {};
    const deepest = mistakes ? 1 : Math.max(1, ...levels.map(({ length }) => length));
    return Array.from({ length: deepest - 1 }, (_, i) => i + 1);
  });
  /** With none, every class has its own row. */
  const depth = ref<number>();
  watch(depths, (offered) => (depth.value = offered.find((one) => one === depth.value)));
  const matrix = computed(() => {
    const evaluation = shown.value?.evaluation;
    return evaluation && foldMatrix(evaluation.confusion, evaluation.levels, depth.value);
  });
  watch([basisKey, () => matrix.value?.labels.join('\n')], () => (cell.value = undefined));

  async function test(path: string, choice?: SourceChoice, id = modelId.value!): Promise<void> {
    const { state, sourceId } = await useJobs().ending(
      call('evaluations.test', { modelId: id, path, choice }),
    );
    if (state === 'done') testId.value = sourceId!;
    tested.value++;
  }

  async function addTest(path: string): Promise<void> {
    const choice = await useSourceChoice().ask(path, true);
    if (choice) await test(path, choice);
  }

  const relinkTest = (): Promise<void> =>
    usePicker().withPath(testSource.value!.isTable ? 'table' : 'folder', async (path) => {
      await useJobs().ending(call('library.relink', { sourceId: testId.value!, path }));
      await test(testSource.value!.path);
    });

  /** Ends on what the new model fixed and broke. */
  async function retrain(): Promise<void> {
    if (!(await train())) return;
    tab.value = 'contrast';
    if (testSource.value) await test(testSource.value.path);
  }

  async function exportAs(format: (typeof EXPORTS)[number]): Promise<void> {
    const look = {
      mode: mode.value,
      order: order.value,
      depth: depth.value,
      language: useSettings().language,
    };
    const { base64 } = await call('evaluations.export', {
      ...shown.value!.basis,
      ...look,
      format: format === 'png' ? 'svg' : format,
    });
    saveFile(
      `guilei-${format === 'html' ? 'report' : 'matrix'}-${modelId.value}.${format}`,
      format === 'png' ? await toPng(base64) : base64,
    );
  }

  return {
    tab,
    modelId,
    testId,
    testSource,
    shown,
    cell,
    mode,
    order,
    depth,
    depths,
    matrix,
    test,
    addTest,
    relinkTest,
    retrain,
    exportAs,
  };
});
