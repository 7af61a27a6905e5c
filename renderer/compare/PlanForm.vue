<script setup lang="ts">
import { NCheckbox, NCheckboxGroup, NInputNumber, NRadio, NRadioGroup } from 'naive-ui';
import { computed } from 'vue';
import { FOLD_COUNTS, optionsOf, tunedOptionsOf } from '../../shared/train/methods';
import MethodOptions from '../common/components/MethodOptions.vue';
import ChoosePath from '../common/sources/ChoosePath.vue';
import { usePlan } from './plan';
import SweepField from './SweepField.vue';

const form = usePlan();
const names = computed(() =>
  optionsOf(form.methods).filter((name) => name !== form.sweepOver || !form.sweep.values.length),
);
</script>

<template>
  <div class="rail plan">
    <NCheckboxGroup v-model:value="form.methods" class="field">
      <span>{{ $t('compare.methods') }}</span>
      <NCheckbox
        v-for="method in form.offered"
        :key="method"
        :value="method"
        :label="$t(`methods.${method}.name`)"
        :title="$t(`methods.${method}.help`)"
      />
    </NCheckboxGroup>
    <NRadioGroup v-model:value="form.splitKind" class="field">
      <span>{{ $t('compare.split') }}</span>
      <NRadio
        v-for="kind in ['thirds', 'folds', 'test']"
        :key="kind"
        :value="kind"
        :label="$t(`compare.splits.${kind}`)"
      />
    </NRadioGroup>
    <label v-if="form.splitKind === 'folds'" class="field">
      <span>{{ $t('compare.foldCount') }}</span>
      <NInputNumber
        v-model:value="form.foldCount"
        :min="FOLD_COUNTS.least"
        :max="FOLD_COUNTS.most"
        :precision="0"
      />
    </label>
    <div v-if="form.splitKind === 'test'" class="field">
      <ChoosePath
        :folder="$t('picker.kinds.folder')"
        :table="$t('picker.kinds.table')"
        :on-path="form.chooseTest"
      />
      <p class="path small">{{ form.testSource?.path }}</p>
    </div>
    <SweepField v-if="form.sweepOver" />
    <details>
      <summary class="muted">{{ $t('compare.options') }}</summary>
      <div class="plan">
        <MethodOptions v-model="form.options" :names="names" :tuned="tunedOptionsOf(form.methods)" />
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
