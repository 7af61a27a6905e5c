<script setup lang="ts">
// A library that has its class list, and no documents of its own yet.
import { ListChecks } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { computed } from 'vue';
import { useClassList } from '../common/class-list/store';
import EmptyState from '../common/components/EmptyState.vue';
import { nameList } from '../common/format';
import ChoosePath from '../common/sources/ChoosePath.vue';
import { useOverview } from '../common/stores/overview';
import { useLibrary } from './store';

const [classList, store, overview] = [useClassList(), useLibrary(), useOverview()];
const names = computed(() => nameList(overview.library.classes.map(({ name }) => name)));
</script>

<template>
  <EmptyState
    :icon="ListChecks"
    :title="$t('classList.waiting')"
    :text="$t('classList.waitingText', { names })"
  >
    <ChoosePath
      primary
      :folder="$t('library.addFolder')"
      :table="$t('library.addTable')"
      :on-path="store.add"
    />
    <template #below>
      <NButton quaternary type="primary" @click="classList.open()">{{ $t('classList.open') }}</NButton>
    </template>
  </EmptyState>
</template>
