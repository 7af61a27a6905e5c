<script setup lang="ts">
// In place of results, until the first model has been learned. That begins by itself once there are two classes.
import { NButton, NSpin } from 'naive-ui';
import { storeToRefs } from 'pinia';
import type { Component } from 'vue';
import { useClassList } from '../class-list/store';
import { failureText } from '../format';
import { useModels } from '../stores/models';
import { useOverview } from '../stores/overview';
import EmptyState from './EmptyState.vue';
import NeedsDocuments from './NeedsDocuments.vue';

defineProps<{ icon: Component }>();
const { library, activeModel } = storeToRefs(useOverview());
const [models, classList] = [useModels(), useClassList()];
</script>

<template>
  <NeedsDocuments
    v-if="!activeModel && (classList.learnable.length < 2 || !(library.examples || library.batches.length))"
    :icon="icon"
  />
  <EmptyState
    v-else-if="models.failure"
    :icon="icon"
    :title="$t('train.failed')"
    :text="failureText(models.failure)"
  >
    <NButton type="primary" @click="models.failure = undefined">{{ $t('train.tryAgain') }}</NButton>
  </EmptyState>
  <EmptyState v-else :icon="icon" :title="$t('train.learning')" :text="$t('train.learningText')">
    <NSpin size="small" />
  </EmptyState>
</template>
