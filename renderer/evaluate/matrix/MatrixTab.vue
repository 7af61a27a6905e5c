<script setup lang="ts">
import { NCheckbox, NSelect } from 'naive-ui';
import { storeToRefs } from 'pinia';
import { computed, ref } from 'vue';
import { arrange, MATRIX_MODES, MATRIX_ORDERS, type Folded } from '../../../shared/evaluate/confusion';
import { useEvaluate } from '../store';
import ConfusionMatrix from './ConfusionMatrix.vue';

const MANY_CLASSES = 14;

const props = defineProps<{ confusion: Folded }>();
const { cell, mode, order, depth, depths } = storeToRefs(useEvaluate());
const arranged = computed(() => arrange(props.confusion, order.value));
const levels = computed(() =>
  arranged.value.labels.map((label) => props.confusion.levels[props.confusion.labels.indexOf(label)]!),
);
const fits = ref(false);
</script>

<template>
  <div class="tools plain">
    <NSelect
      v-model:value="mode"
      size="small"
      :options="MATRIX_MODES.map((value) => ({ value, label: $t(`evaluate.modes.${value}`) }))"
    />
    <NSelect
      v-model:value="order"
      size="small"
      :options="MATRIX_ORDERS.map((value) => ({ value, label: $t(`evaluate.orders.${value}`) }))"
    />
    <NSelect
      v-if="depths.length"
      size="small"
      :value="depth ?? 0"
      :options="[
        { value: 0, label: $t('evaluate.allLevels') },
        ...depths.map((value) => ({ value, label: $t('evaluate.toLevel', { n: value }) })),
      ]"
      @update:value="depth = $event || undefined"
    />
    <NCheckbox v-if="confusion.labels.length > MANY_CLASSES" v-model:checked="fits" size="small">{{
      $t('evaluate.fit')
    }}</NCheckbox>
    <span class="key small muted"
      ><i class="right"></i>{{ $t('evaluate.key.right') }}<i></i>{{ $t('evaluate.key.wrong') }}</span
    >
  </div>
  <ConfusionMatrix v-model="cell" :confusion="arranged" :mode="mode" :fits="fits" :levels="levels" />
</template>

<style scoped>
.tools {
  flex-wrap: wrap;
  row-gap: 4px;
  padding-block: 8px 4px;
}
.n-select {
  flex: 1 1 90px;
  width: auto;
  max-width: 172px;
}
.n-checkbox,
.key {
  flex: none;
}
.key {
  margin-left: auto;
}
i {
  display: inline-block;
  width: 10px;
  height: 10px;
  margin-inline: 8px 4px;
  border-radius: 2px;
  background: var(--warning);
}
i.right {
  background: var(--accent);
}
</style>
