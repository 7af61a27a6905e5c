<script setup lang="ts">
import { FolderOpen, Sheet } from '@lucide/vue';
import { NButton } from 'naive-ui';
import type { PathKind } from '../../shared/bridge';
import { usePicker } from './picker';

const props = defineProps<{
  folder: string;
  table: string;
  primary?: boolean;
  onPath: (path: string) => Promise<void>;
}>();
const picker = usePicker();

async function choose(kind: PathKind): Promise<void> {
  const path = await picker.choose(kind);
  if (path) await props.onPath(path);
}
</script>

<template>
  <NButton :type="primary ? 'primary' : 'default'" @click="choose('folder')">
    <template #icon><FolderOpen /></template>
    {{ folder }}
  </NButton>
  <NButton @click="choose('table')">
    <template #icon><Sheet /></template>
    {{ table }}
  </NButton>
</template>
