<script setup lang="ts">
import { NInput, NSelect } from 'naive-ui';
import { MAX_SWEEP, NUMBERS } from '../../shared/train/methods';
import { usePlan } from './plan';

const EXAMPLES = { features: '500, 2000, 8000', k: '5, 10, 15, 25', lambda: '0.8, 0.9, 1, 1.25' };

const form = usePlan();
</script>

<template>
  <div class="field">
    <span>{{ $t('compare.sweep') }}</span>
    <NSelect
      v-if="form.sweepable.length > 1"
      :value="form.sweepOver"
      :options="form.sweepable.map((value) => ({ value, label: $t(`options.${value}`) }))"
      @update:value="form.chosenSweep = $event"
    />
    <NInput
      v-model:value="form.typedSweeps[form.sweepOver!]"
      :status="form.sweep.refused === undefined ? undefined : 'error'"
      :placeholder="$t('compare.sweepExample', { values: EXAMPLES[form.sweepOver!] })"
      :input-props="{ 'aria-label': $t('compare.sweep') }"
    />
    <p v-if="form.sweep.readings" class="caution small" role="alert">
      {{ $t('compare.unclearSweep', { value: form.sweep.refused, ...form.sweep.readings }) }}
    </p>
    <p v-else-if="form.sweep.refused !== undefined" class="caution small" role="alert">
      {{
        $t(NUMBERS[form.sweepOver!].isWhole ? 'compare.badWholeSweep' : 'compare.badSweep', {
          ...NUMBERS[form.sweepOver!],
          value: form.sweep.refused,
          count: MAX_SWEEP,
        })
      }}
    </p>
  </div>
</template>
