<script setup lang="ts">
// The two buttons above a list that show its filters by field, and its columns.
import { CalendarSearch, Table2 } from '@lucide/vue';
import { NButton } from 'naive-ui';

const filters = defineModel<boolean>('filters', { required: true });
const columns = defineModel<boolean>('columns', { required: true });
const look = (isOn: boolean, label: string): object => ({
  ...{ size: 'small', quaternary: !isOn, secondary: isOn, type: isOn ? 'primary' : 'default' },
  ...{ title: label, 'aria-label': label, 'aria-pressed': isOn },
});
</script>

<template>
  <NButton v-bind="look(filters, $t('fields.filter'))" @click="filters = !filters">
    <template #icon><CalendarSearch :size="15" /></template>
  </NButton>
  <NButton v-bind="look(columns, $t('fields.columns'))" @click="columns = !columns">
    <template #icon><Table2 :size="15" /></template>
  </NButton>
</template>

<style scoped>
.n-button {
  padding: 0 6px;
}
</style>
