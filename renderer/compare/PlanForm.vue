<script setup lang="ts">
import { NCheckbox, NCheckboxGroup, NInputNumber, NRadio, NRadioGroup } from 'naive-ui';
import { computed } from 'vue';
import { COMPARED_METHODS, FOLD_COUNTS, optionsOf, tunedOptionsOf } from '../../shared/train/methods';
import MethodOptions from '../common/components/MethodOptions.vue';
import ChoosePath from '../common/sources/ChoosePath.vue';
import { useCompare } from './store';
import SweepField from './SweepField.vue';

const store = useCompare();
const names = computed(() =>
  optionsOf(store.methods).filter((name) => name !== store.sweepOver || !store.sweep.values.length),
);
</script>

<template>
  <div class="rail plan">
    <NCheckboxGroup v-model:value="store.methods" class="field">
      <span>{{ $t('compare.methods') }}</span>
      <NCheckbox
        v-for="method in COMPARED_METHODS"
        :key="method"
        :value="method"
        :label="$t(`methods.${method}.name`)"
        :title="$t(`methods.${method}.help`)"
      />
    </NCheckboxGroup>
    <NRadioGroup v-model:value="store.splitKind" class="field">
      <span>{{ $t('compare.split') }}</span>
      <NRadio
        v-for="kind in ['thirds', 'folds', 'test']"
        :key="kind"
        :value="kind"
        :label="$t(`compare.splits.${kind}`)"
      />
    </NRadioGroup>
    <label v-if="store.splitKind === 'folds'" class="field">
      <span>{{ $t('compare.foldCount') }}</span>
      <NInputNumber
        v-model:value="store.foldCount"
        :min="FOLD_COUNTS.least"
        :max="FOLD_COUNTS.most"
        :precision="0"
      />
    </label>
    <div v-if="store.splitKind === 'test'" class="field">
      <ChoosePath
        :folder="$t('picker.kinds.folder')"
        :table="$t('picker.kinds.table')"
        :on-path="store.chooseTest"
      />
      <p class="path small">{{ store.testSource?.path }}</p>
    </div>
    <SweepField v-if="store.sweepOver" />
    <details>
      <summary class="muted">{{ $t('compare.options') }}</summary>
      <div class="plan">
        <MethodOptions v-model="store.options" :names="names" :tuned="tunedOptionsOf(store.methods)" />
      </div>
    </details>
  </div>
</template>

<style scoped>
.plan {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 14px;
  align-content: start;
  padding-top: 14px;
}
.rail {
  padding: 14px;
}
.path {
  overflow-wrap: anywhere;
}
</style>
