<script setup lang="ts">
import { NButton } from 'naive-ui';
import type { Component } from 'vue';
import { useNavigation } from '../stores/navigation';
import EmptyState from './EmptyState.vue';

defineProps<{ icon: Component; text: string }>();
const { go } = useNavigation();
</script>

<template>
  <EmptyState :icon="icon" :title="$t('common.noModel')" :text="text">
    <NButton type="primary" @click="go('train')">{{ $t('common.goTrain') }}</NButton>
    <slot />
  </EmptyState>
</template>
