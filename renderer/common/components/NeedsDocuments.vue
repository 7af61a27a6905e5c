<script setup lang="ts">
import { NButton } from 'naive-ui';
import type { Component } from 'vue';
import { useNavigation } from '../stores/navigation';
import EmptyState from './EmptyState.vue';

defineProps<{ icon: Component }>();
const { go } = useNavigation();
</script>

<template>
  <EmptyState :icon="icon" :title="$t('train.empty')" :text="$t('train.emptyText')">
    <NButton type="primary" @click="go('library')">{{ $t('train.goLibrary') }}</NButton>
  </EmptyState>
</template>
