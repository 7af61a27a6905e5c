<script setup lang="ts">
import { NInput, NSelect } from 'naive-ui';
import { MAX_SWEEP, NUMBERS } from '../../shared/train/methods';
import { useCompare } from './store';

const EXAMPLES = { features: '500, 2000, 8000', k: '5, 10, 15, 25', lambda: '0.8, 0.9, 1, 1.25' };

const store = useCompare();
</script>

<template>
  <div class="field">
    <span>{{ $t('compare.sweep') }}</span>
    <NSelect
      v-if="store.sweepable.length > 1"
      :value="store.sweepOver"
      :options="store.sweepable.map((value) => ({ value, label: $t(`options.${value}`) }))"
      @update:value="store.chosenSweep = $event"
    />
    <NInput
      v-model:value="store.typedSweeps[store.sweepOver!]"
      :status="store.sweep.refused === undefined ? undefined : 'error'"
      :placeholder="$t('compare.sweepExample', { values: EXAMPLES[store.sweepOver!] })"
      :input-props="{ 'aria-label': $t('compare.sweep') }"
    />
    <p v-if="store.sweep.refused !== undefined" class="caution small" role="alert">
      {{
        $t(NUMBERS[store.sweepOver!].isWhole ? 'compare.badWholeSweep' : 'compare.badSweep', {
          ...NUMBERS[store.sweepOver!],
          value: store.sweep.refused,
          count: MAX_SWEEP,
        })
      }}
    </p>
  </div>
</template>
