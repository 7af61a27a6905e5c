<script setup lang="ts">
import { Equal, GitCompareArrows } from '@lucide/vue';
import { NButton, NSelect } from 'naive-ui';
import { computed, ref, shallowRef, watch } from 'vue';
import { isSameSet } from '../../../shared/classes/label-sets';
import type { CellName } from '../../../shared/evaluate/cells';
import { arrange } from '../../../shared/evaluate/confusion';
import { SIGNIFICANCE } from '../../../shared/train/methods';
import EmptyState from '../../common/components/EmptyState.vue';
import { documents, modelName, percent } from '../../common/format';
import { call } from '../../common/host';
import { useLatest } from '../../common/latest';
import { useOverview } from '../../common/stores/overview';
import ConfusionMatrix from '../matrix/ConfusionMatrix.vue';
import { rateName } from '../../common/rate-name';
import { useEvaluate } from '../store';
import ContrastPanel from './ContrastPanel.vue';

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
  () => otherId.value && `${JSON.stringify(props.basis)} ${otherId.value} ${overview.revision}`,
  () => call('evaluations.contrast', { ...props.basis, otherId: otherId.value! }),
);
const difference = computed(() => contrast.value && arrange(contrast.value.difference, store.order));
const agree = computed(() => contrast.value?.answers.every(({ mine, other }) => isSameSet(mine, other)));
const cell = shallowRef<CellName>();
watch(
  () => JSON.stringify([props.basis, otherId.value, difference.value?.labels]),
  () => (cell.value = undefined),
);

const names = computed(() => {
  const [mine, other] = [props.basis.modelId, otherId.value].map((id) =>
    overview.library.models.find((model) => model.id === id),
  );
  return { mine: mine ? modelName(mine) : '', other: other ? modelName(other) : '' };
});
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
        <span v-if="contrast?.documents" class="chips small">
          <span v-for="name in ['accuracy', 'macroF1'] as const" :key="name" class="score">
            <span class="muted">{{ $t(`metrics.${rateName(name, contrast.hasSeveralLabels)}.name`) }}</span>
            {{ percent(contrast.other[name]) }} → <strong>{{ percent(contrast.mine[name]) }}</strong>
          </span>
        </span>
      </div>
      <template v-if="contrast?.documents">
        <p class="note small muted">
          <template v-if="contrast.relabelled.length"
            >{{
              $t('contrast.steps', {
                ...names,
                documents: documents(contrast.relabelled.length),
                former: percent(contrast.otherFormerly.macroF1),
                now: percent(contrast.other.macroF1),
                score: percent(contrast.mine.macroF1),
              })
            }}<br
          /></template>
          <template v-if="difference?.labels.length">{{
            $t('contrast.basis', { documents: documents(contrast.documents) })
          }}</template>
          {{
            agree
              ? ''
              : $t(
                  `contrast.${contrast.p < SIGNIFICANCE ? 'real' : 'chance'}.${rateName('accuracy', contrast.hasSeveralLabels)}`,
                )
          }}
        </p>
        <ConfusionMatrix
          v-if="difference?.labels.length"
          v-model="cell"
          :confusion="difference!"
          mode="counts"
          is-difference
        />
        <EmptyState
          v-else
          :icon="Equal"
          :title="$t(agree ? 'contrast.agree' : 'contrast.even')"
          :text="
            $t(agree ? 'contrast.agreeText' : 'contrast.evenText', {
              documents: documents(contrast.documents),
            })
          "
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
    <ContrastPanel
      v-if="contrast?.answers.length"
      :contrast="contrast"
      :basis="basis"
      :other-id="otherId"
      :names="names"
      :cell="cell"
    />
  </div>
</template>

<style scoped>
.tools {
  flex-wrap: wrap;
  gap: 4px 12px;
  padding-block: 8px 4px;
}
.n-select {
  flex: none;
  width: 150px;
}
.against {
  flex: none;
}
.score {
  margin-right: 6px;
  white-space: nowrap;
}
.note {
  padding: 0 16px 6px;
}
</style>
