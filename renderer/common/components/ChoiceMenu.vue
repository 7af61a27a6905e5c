<script setup lang="ts" generic="Value extends string">
import { NButton, NDropdown } from 'naive-ui';
import type { Component } from 'vue';

/** A small button that chooses one of the options, or none, which `noneLabel` names. */
defineProps<{
  icon: Component;
  label: string;
  noneLabel: string;
  options: { value: Value; label: string }[];
}>();
const chosen = defineModel<Value>();
const NONE = -1;
</script>

<template>
  <NDropdown
    trigger="click"
    scrollable
    :menu-props="() => ({ style: 'max-height: 60vh' })"
    :value="options.findIndex(({ value }) => value === chosen)"
    :options="[{ key: NONE, label: noneLabel }, ...options.map(({ label }, key) => ({ key, label }))]"
    @select="(key: number) => (chosen = options[key]?.value)"
  >
    <NButton
      size="small"
      :quaternary="chosen === undefined"
      :secondary="chosen !== undefined"
      :type="chosen === undefined ? 'default' : 'primary'"
      :title="label"
      :aria-label="label"
    >
      <template #icon><component :is="icon" :size="15" /></template>
      <template v-if="chosen !== undefined" #default>{{
        options.find(({ value }) => value === chosen)?.label
      }}</template>
    </NButton>
  </NDropdown>
</template>

<style scoped>
.n-button {
  padding: 0 6px;
}
</style>
