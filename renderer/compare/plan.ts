import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import type { ComparisonPlan } from '../../shared/evaluate/comparison';
import { parseSweep, type Sweep } from '../../shared/evaluate/sweep';
import type { SourceChoice } from '../../shared/sources';
import {
  canSweep,
  COMPARED_METHODS,
  heededOptions,
  needsPack,
  SWEPT_OPTIONS,
  usualMethods,
  type ComparedMethod,
  type MethodOptions,
  type SweptOption,
} from '../../shared/train/methods';
import { call } from '../common/host';
import { useLatest } from '../common/latest';
import { usePack } from '../common/pack/store';
import { useSourceChoice } from '../common/sources/store';
import { useOverview } from '../common/stores/overview';

/** The comparison that is being set up. */
export const usePlan = defineStore('comparison-plan', () => {
  const [overview, pack] = [useOverview(), usePack()];
  const offered = computed(() => COMPARED_METHODS.filter((method) => pack.isInstalled || !needsPack(method)));
  const methods = ref<ComparedMethod[]>([]);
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
  const sweep = computed((): Sweep =>
    sweepOver.value ? parseSweep(typedSweeps.value[sweepOver.value], sweepOver.value) : { values: [] },
  );
  const split = computed((): ComparisonPlan['split'] | undefined => {
    if (splitKind.value === 'folds')
      return foldCount.value ? { kind: 'folds', count: foldCount.value } : undefined;
    if (splitKind.value === 'test') return testSource.value && { kind: 'test', ...testSource.value };
    return { kind: 'thirds' };
  });

  /** Undefined while something is missing or refused. */
  const plan = computed((): ComparisonPlan | undefined => {
    const chosen = offered.value.filter((method) => methods.value.includes(method));
    if (!chosen.length || !split.value || sweep.value.refused !== undefined) return undefined;
    return {
      methods: chosen,
      options: heededOptions(methods.value, options.value),
      sweep: sweep.value.values,
      sweepOver: sweepOver.value,
      split: split.value,
    };
  });

  /** With no plan, the usual methods on a third of the library. */
  function fillFrom(kept?: ComparisonPlan): void {
    methods.value = kept?.methods ?? usualMethods(overview.library.severalLabels > 0);
    options.value = kept?.options ?? {};
    chosenSweep.value = kept?.sweepOver ?? 'features';
    typedSweeps.value = {
      features: '',
      k: '',
      lambda: '',
      [chosenSweep.value]: kept?.sweep.join(', ') ?? '',
    };
    const split = kept?.split ?? { kind: 'thirds' };
    splitKind.value = split.kind;
    if (split.kind === 'folds') foldCount.value = split.count;
    testSource.value = split.kind === 'test' ? { path: split.path, choice: split.choice ?? {} } : undefined;
  }
  // The form starts as the library's last comparison, whose results are shown beside it.
  fillFrom();
  watch(
    useLatest(
      () => `${overview.library.path} ${overview.library.severalLabels > 0}`,
      async () => ({ kept: (await call('comparison.latest'))?.plan }),
    ),
    (loaded) => fillFrom(loaded?.kept),
  );

  async function chooseTest(path: string): Promise<void> {
    const choice = await useSourceChoice().ask(path, true);
    if (choice) testSource.value = { path, choice };
  }

  return {
    offered,
    methods,
    options,
    chosenSweep,
    typedSweeps,
    splitKind,
    foldCount,
    testSource,
    sweepable,
    sweepOver,
    sweep,
    plan,
    chooseTest,
  };
});
