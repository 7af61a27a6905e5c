<script setup lang="ts">
import { Archive } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { onMounted } from 'vue';
import EmptyState from '../common/components/EmptyState.vue';
import ScreenFrame from '../common/components/ScreenFrame.vue';
import { call } from '../common/host';
import { useNavigation } from '../common/stores/navigation';
import { useOverview } from '../common/stores/overview';
import FilingCard from './FilingCard.vue';

const overview = useOverview();

// A target may have been renamed, or a filing undone from the command line.
onMounted(() => overview.after(call('filings.refresh')));
</script>

<template>
  <ScreenFrame :title="$t('filings.title')">
    <div v-if="overview.library.filings.length" class="page">
      <FilingCard v-for="filing in overview.library.filings" :key="filing.id" :filing="filing" />
    </div>
    <EmptyState v-else :icon="Archive" :title="$t('filings.empty')" :text="$t('filings.emptyText')">
      <NButton type="primary" @click="useNavigation().go('classify')">{{ $t('filings.toClassify') }}</NButton>
    </EmptyState>
  </ScreenFrame>
</template>
