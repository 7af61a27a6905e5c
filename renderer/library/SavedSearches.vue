<script setup lang="ts">
import { storeToRefs } from 'pinia';
import ActionMenu from '../common/components/ActionMenu.vue';
import RailItem from '../common/components/RailItem.vue';
import { useOverview } from '../common/stores/overview';
import { useSearches } from './searches';

const { library } = storeToRefs(useOverview());
const searches = useSearches();
</script>

<template>
  <h2 v-if="library.searches.length">{{ $t('finding.saved') }}</h2>
  <RailItem
    v-for="search in library.searches"
    :key="search.name"
    :name="search.name"
    :size="null"
    :current="search === searches.current"
    :on-choose="() => searches.open(search)"
  >
    <template #menu>
      <ActionMenu
        :label="$t('finding.more', { name: search.name })"
        :actions="[[$t('finding.delete'), () => searches.remove(search)]]"
      />
    </template>
  </RailItem>
</template>
