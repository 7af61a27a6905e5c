<script setup lang="ts">
import { FolderOpen, Sheet } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { usePicker } from './picker';

defineProps<{
  folder: string;
  table: string;
  primary?: boolean;
  onPath: (path: string) => Promise<void>;
}>();
const picker = usePicker();
</script>

<template>
  <NButton :type="primary ? 'primary' : 'default'" @click="picker.withPath('folder', onPath)">
    <template #icon><FolderOpen /></template>
    {{ folder }}
  </NButton>
  <NButton @click="picker.withPath('table', onPath)">
    <template #icon><Sheet /></template>
    {{ table }}
  </NButton>
</template>
