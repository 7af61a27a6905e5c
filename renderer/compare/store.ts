import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import type { ComparisonPlan } from '../../shared/comparison';
import {
  COMPARED_METHODS,
  heededOptions,
  METHODS,
  optionsOf,
  type ComparedMethod,
  type ComparisonFormat,
  type MethodOptions,
} from '../../shared/methods';
import type { SourceChoice } from '../../shared/sources';
import { call, saveFile } from '../common/host';
import { useLatest } from '../common/latest';
import { useOverview } from '../common/stores/overview';
import { useSourceChoice } from '../common/sources/store';

export const useCompare = defineStore('compare', () => {
  const overview = useOverview();
  const methods = ref<ComparedMethod[]>([...METHODS]);
  const options = ref<MethodOptions>({});
  const sweep = ref<number[]>([]);
  const splitKind = ref<ComparisonPlan['split']['kind']>('thirds');
  const foldCount = ref<number | null>(5);
  const testSource = ref<{ path: string; choice: SourceChoice }>();

  const canSweep = computed(() => optionsOf(methods.value).includes('features'));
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
      sweep: canSweep.value ? sweep.value : [],
      split: split.value!,
    });
  }

  async function exportAs(format: ComparisonFormat): Promise<void> {
    saveFile(
      `comparison.${format}`,
      (await call('comparison.export', { format, baseline: baseline.value })).base64,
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
    canSweep,
    split,
    latest,
    baseline,
    start,
    exportAs,
  };
});
