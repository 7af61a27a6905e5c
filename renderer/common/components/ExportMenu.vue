<script setup lang="ts" generic="Format extends string">
import { Download } from '@lucide/vue';
import { NButton, NDropdown } from 'naive-ui';

defineProps<{
  label?: string;
  disabled?: boolean;
  formats: readonly Format[];
  onChoose: (format: Format) => Promise<void>;
}>();
</script>

<template>
  <NDropdown
    trigger="click"
    :options="formats.map((key) => ({ key, label: $t(`formats.${key}`) }))"
    @select="(key: Format) => onChoose(key)"
  >
    <NButton size="small" quaternary :disabled="disabled">
      <template #icon><Download /></template>
      {{ label ?? $t('common.export') }}
    </NButton>
  </NDropdown>
</template>
