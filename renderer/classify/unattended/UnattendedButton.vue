<script setup lang="ts">
import { CalendarClock } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { shallowRef } from 'vue';
import type { Batch } from '../../../shared/library';
import UnattendedDialog from './UnattendedDialog.vue';

defineProps<{ batch: Batch }>();
const isOpen = shallowRef(false);
</script>

<template>
  <NButton quaternary :type="batch.unattended ? 'primary' : 'default'" @click="isOpen = true">
    <template #icon><CalendarClock /></template>
    {{ $t(batch.unattended ? 'unattended.isOn' : 'unattended.start') }}
  </NButton>
  <UnattendedDialog v-if="isOpen" :batch="batch" @close="isOpen = false" />
</template>
