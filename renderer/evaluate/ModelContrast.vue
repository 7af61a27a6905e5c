<script setup lang="ts">
import { GitCompareArrows } from '@lucide/vue';
import { NButton, NSelect } from 'naive-ui';
import { computed, ref, shallowRef, watch } from 'vue';
import { arrange } from '../../shared/confusion';
import { SIGNIFICANCE } from '../../shared/methods';
import EmptyState from '../common/components/EmptyState.vue';
import { count, documents, modelName, percent } from '../common/format';
import { call } from '../common/host';
import { useLatest } from '../common/latest';
import { useOverview } from '../common/stores/overview';
import ConfusionMatrix from './ConfusionMatrix.vue';
import PredictedDocuments from './PredictedDocuments.vue';
import { useEvaluate, type CellName } from './store';

const props = defineProps<{ basis: { modelId: number; testId?: number } }>();
const [overview, store] = [useOverview(), useEvaluate()];
const others = computed(() => overview.library.models.filter(({ id }) => id !== props.basis.modelId));
const chosenId = ref<number>();
/** By default, the one trained just before. */
const otherId = computed(
  () =>
    (
      others.value.find(({ id }) => id === chosenId.value) ??
      others.value.find(({ id }) => id < props.basis.modelId) ??
      others.value[0]
    )?.id,
);
const contrast = useLatest(
  () => otherId.value && `${JSON.stringify(props.basis)} ${otherId.value} ${store.tested}`,
  () => call('evaluations.contrast', { ...props.basis, otherId: otherId.value! }),
);
const difference = computed(() => contrast.value && arrange(contrast.value.difference, store.order));
const side = ref<'fixed' | 'broken'>('fixed');
const cell = shallowRef<CellName>();
watch(difference, () => (cell.value = undefined));
</script>

<template>
  <EmptyState
    v-if="!otherId"
    :icon="GitCompareArrows"
    :title="$t('contrast.one')"
    :text="$t('contrast.oneText')"
  />
  <div v-else class="panes">
    <div class="column">
      <div class="tools plain">
        <span class="muted against">{{ $t('contrast.against') }}</span>
        <NSelect
          :value="otherId"
          size="small"
          :options="others.map((model) => ({ value: model.id, label: modelName(model) }))"
          @update:value="chosenId = $event"
        />
        <span v-if="contrast?.documents" class="small">
          <span v-for="name in ['accuracy', 'macroF1'] as const" :key="name" class="score">
            <span class="muted">{{ $t(`metrics.${name}.name`) }}</span>
            {{ percent(contrast.other[name]) }} → <strong>{{ percent(contrast.mine[name]) }}</strong>
          </span>
        </span>
      </div>
      <template v-if="contrast?.documents">
        <p class="note small muted">
          {{ $t('contrast.basis', { documents: documents(contrast.documents) }) }}
          {{ $t(contrast.p < SIGNIFICANCE ? 'contrast.real' : 'contrast.chance') }}
        </p>
        <ConfusionMatrix
          v-if="difference?.labels.length"
          v-model="cell"
          :confusion="difference!"
          mode="counts"
          is-difference
        />
      </template>
      <EmptyState
        v-else-if="contrast"
        :icon="GitCompareArrows"
        :title="$t('contrast.none')"
        :text="$t('contrast.noneText')"
      >
        <NButton
          v-if="store.testSource"
          type="primary"
          @click="store.test(store.testSource.path, undefined, otherId)"
          >{{ $t('contrast.testOther') }}</NButton
        >
      </EmptyState>
    </div>
    <aside v-if="contrast?.documents" class="column side">
      <div class="tabs">
        <button
          v-for="name in ['fixed', 'broken'] as const"
          :key="name"
          :aria-pressed="side === name"
          @click="side = name"
        >
          {{ $t(`contrast.${name}`) }} <span class="tag">{{ count(contrast[name].length) }}</span>
        </button>
      </div>
      <PredictedDocuments
        stacked
        :query="{ in: 'results', modelId: side === 'fixed' ? otherId : basis.modelId, ids: contrast[side] }"
        :model-id="basis.modelId"
        :read-only="Boolean(basis.testId)"
        :empty-text="$t('contrast.empty')"
      />
    </aside>
  </div>
</template>

<style scoped>
.n-select {
  flex: none;
  width: 150px;
}
.against {
  flex: none;
}
.score {
  display: inline-block;
  margin-left: 12px;
}
.note {
  padding: 0 16px 6px;
}
</style>
