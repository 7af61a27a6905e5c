<script setup lang="ts">
import { ListPlus, Plus } from '@lucide/vue';
import { storeToRefs } from 'pinia';
import { LIBRARY_STATUSES } from '../../shared/library';
import { useClassList } from '../common/class-list/store';
import IconButton from '../common/components/IconButton.vue';
import RailItem from '../common/components/RailItem.vue';
import { createClass } from '../common/documents/classes';
import SourceItem from '../common/sources/SourceItem.vue';
import { useOverview } from '../common/stores/overview';
import ClassTree from './ClassTree.vue';
import SavedSearches from './SavedSearches.vue';
import { useSearches } from './searches';
import { useLibrary } from './store';

const { library } = storeToRefs(useOverview());
const { scope } = storeToRefs(useLibrary());
const searches = useSearches();
</script>

<template>
  <div class="rail">
    <RailItem
      :name="$t('library.views.all')"
      :size="library.documents"
      :current="!Object.keys(scope).length && !searches.current"
      :on-choose="() => (scope = {})"
    />
    <RailItem
      v-for="status in LIBRARY_STATUSES.filter((name) => library.counts[name])"
      :key="status"
      :name="$t(`library.views.${status}`)"
      :size="library.counts[status]"
      :current="scope.status === status"
      :on-choose="() => (scope = { status })"
    />
    <RailItem
      v-if="library.removed"
      :name="$t('removed.title')"
      :size="library.removed"
      :current="Boolean(scope.removed)"
      :on-choose="() => (scope = { removed: true })"
    />
    <SavedSearches />
    <h2 v-if="library.sources.length">{{ $t('library.sources') }}</h2>
    <SourceItem
      v-for="source in library.sources"
      :key="source.id"
      :source="source"
      :current="scope.sourceId === source.id"
      :on-choose="() => (scope = { sourceId: source.id })"
    />
    <h2 class="actions">
      <span class="grow">{{ $t('common.classes') }}</span>
      <IconButton :icon="ListPlus" :label="$t('classList.open')" @click="useClassList().open()" />
      <IconButton :icon="Plus" :label="$t('classes.create')" @click="createClass()" />
    </h2>
    <ClassTree />
  </div>
</template>

<style scoped>
h2.actions {
  padding: 10px 3px 2px 10px;
}
</style>
