<script setup lang="ts">
import { NSelect } from 'naive-ui';
import { METHODS, optionsOf, tunedOptionsOf } from '../../shared/train/methods';
import MethodOptions from '../common/components/MethodOptions.vue';
import { useTrainForm } from './form';

const form = useTrainForm();
</script>

<template>
  <details>
    <summary class="muted">{{ $t('train.options', { method: $t(`methods.${form.method}.name`) }) }}</summary>
    <div class="fields">
      <label class="field">
        <span>{{ $t('common.method') }}</span>
        <NSelect
          v-model:value="form.method"
          :options="METHODS.map((value) => ({ value, label: $t(`methods.${value}.name`) }))"
        />
      </label>
      <MethodOptions
        v-model="form.options"
        :names="optionsOf([form.method])"
        :tuned="tunedOptionsOf([form.method])"
      />
    </div>
    <p class="small muted">{{ $t(`methods.${form.method}.help`) }}</p>
  </details>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(190px, 1fr));
  gap: 10px 14px;
  margin: 10px 0;
}
</style>
