import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import type { ComparisonPlan } from '../../shared/evaluate/comparison';
import { parseSweep } from '../../shared/evaluate/sweep';
import type { SourceChoice } from '../../shared/sources';
import {
  canSweep,
  COMPARED_METHODS,
  heededOptions,
  SWEPT_OPTIONS,
  usualMethods,
  type ComparedMethod,
  type ComparisonFormat,
  type MethodOptions,
  type SweptOption,
} from '../../shared/train/methods';
import { call, saveFile } from '../common/host';
import { useLatest } from '../common/latest';
import { useSourceChoice } from '../common/sources/store';
import { useOverview } from '../common/stores/overview';
import { useSettings } from '../common/stores/settings';

export const useCompare = defineStore('compare', () => {
  const overview = useOverview();
  const methods = ref<ComparedMethod[]>([]);
  watch(
    () => overview.library.severalLabels > 0,
    (hasSeveralLabels) => (methods.value = usualMethods(hasSeveralLabels)),
    { immediate: true },
  );
  const options = ref<MethodOptions>({});
  const chosenSweep = ref<SweptOption>('features');
  const typedSweeps = ref({ features: '', k: '', lambda: '' });
  const splitKind = ref<ComparisonPlan['split']['kind']>('thirds');
  const foldCount = ref<number | null>(5);
  const testSource = ref<{ path: string; choice: SourceChoice }>();

  const sweepable = computed(() =>
    SWEPT_OPTIONS.filter((option) => methods.value.some((method) => canSweep(method, option, options.value))),
  );
  const sweepOver = computed(
    () => sweepable.value.find((option) => option === chosenSweep.value) ?? sweepable.value[0],
  );
  const sweep = computed((): ReturnType<typeof parseSweep> =>
    sweepOver.value ? parseSweep(typedSweeps.value[sweepOver.value], sweepOver.value) : { values: [] },
  );
  const split = computed((): ComparisonPlan['split'] | undefined => {
    if (splitKind.value === 'folds')
      return foldCount.value ? { kind: 'folds', count: foldCount.value } : undefined;
    if (splitKind.value === 'test') return testSource.value && { kind: 'test', ...testSource.value };
    return { kind: 'thirds' };
  });

  const latest = useLatest(
    () => overview.revision,
    () => call('comparison.latest'),
  );
  const baseline = ref<ComparedMethod>('auto');
  watch(latest, (comparison) => {
    if (comparison && !comparison.plan.methods.includes(baseline.value))
      baseline.value = comparison.plan.methods[0]!;
  });

  async function chooseTest(path: string): Promise<void> {
    const choice = await useSourceChoice().ask(path, true);
    if (choice) testSource.value = { path, choice };
  }

  async function start(): Promise<void> {
    await call('comparison.start', {
      methods: COMPARED_METHODS.filter((method) => methods.value.includes(method)),
      options: heededOptions(methods.value, options.value),
      sweep: sweep.value.values,
      sweepOver: sweepOver.value,
      split: split.value!,
    });
  }

  async function exportAs(format: ComparisonFormat | 'predictions'): Promise<void> {
    saveFile(
      format === 'predictions' ? 'comparison-predictions.xlsx' : `comparison.${format}`,
      (
        await call('comparison.export', {
          format,
          baseline: baseline.value,
          language: useSettings().language,
        })
      ).base64,
    );
  }

  return {
    methods,
    options,
    sweep,
    splitKind,
    foldCount,
    testSource,
    chooseTest,
    chosenSweep,
    typedSweeps,
    sweepable,
    sweepOver,
    split,
    latest,
    baseline,
    start,
    exportAs,
  };
});
