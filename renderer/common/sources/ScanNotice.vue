<script setup lang="ts">
import { NButton } from 'naive-ui';
import { documents } from '../format';

defineProps<{ scans: number; onRead: () => Promise<unknown> }>();
</script>

<template>
  <div v-if="scans" class="meaning actions">
    <span class="grow">{{ $t('sources.scans', { documents: documents(scans) }) }}</span>
    <NButton size="tiny" type="primary" @click="onRead">{{ $t('sources.readScans') }}</NButton>
  </div>
</template>
