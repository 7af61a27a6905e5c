<script setup lang="ts">
// A library that has its class list, and no documents of its own yet.
import { ListChecks } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { computed } from 'vue';
import { useClassList } from '../common/class-list/store';
import EmptyState from '../common/components/EmptyState.vue';
import { nameList } from '../common/format';
import ChoosePath from '../common/sources/ChoosePath.vue';
import { useNavigation } from '../common/stores/navigation';
import { useOverview } from '../common/stores/overview';
import { useLibrary } from './store';

const [classList, overview, store, { go }] = [useClassList(), useOverview(), useLibrary(), useNavigation()];
const names = computed(() => nameList(classList.listed.map(({ name }) => name)));
const batch = computed(() => overview.library.batches[0]);
</script>

<template>
  <EmptyState
    :icon="ListChecks"
    :title="$t(batch ? 'library.unsorted' : 'classList.waiting')"
    :text="batch ? $t('classList.suggested', { name: batch.name }) : $t('classList.waitingText', { names })"
  >
    <NButton v-if="batch" type="primary" @click="go('classify')">{{ $t('classList.next') }}</NButton>
    <ChoosePath
      :primary="!batch"
      :folder="$t('library.addFolder')"
      :table="$t('library.addTable')"
      :on-path="store.add"
    />
    <template #below>
      <NButton quaternary type="primary" @click="classList.open()">{{ $t('classList.open') }}</NButton>
    </template>
  </EmptyState>
</template>
