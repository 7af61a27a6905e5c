<script setup lang="ts">
import { NButton } from 'naive-ui';
import type { Component } from 'vue';
import EmptyState from './EmptyState.vue';
import { useNavigation } from '../stores/navigation';

defineProps<{ icon: Component; text: string }>();
const { go } = useNavigation();
</script>

<template>
  <EmptyState :icon="icon" :title="$t('common.noModel')" :text="text">
    <NButton type="primary" @click="go('train')">{{ $t('common.goTrain') }}</NButton>
    <slot />
  </EmptyState>
</template>
