<script setup lang="ts">
import { RefreshCw, TriangleAlert } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { storeToRefs } from 'pinia';
import { computed } from 'vue';
import { MIN_DOCUMENTS_TO_JUDGE } from '../../shared/documents';
import { count } from '../common/format';
import { call } from '../common/host';
import { useOverview } from '../common/overview';
import RailItem from '../common/RailItem.vue';
import RemoveButton from '../common/RemoveButton.vue';
import { useLibrary } from './store';

const { library } = storeToRefs(useOverview());
const store = useLibrary();

const views = computed(() =>
  (
    [
      { show: 'all', size: library.value.documents },
      { show: 'unlabelled', size: library.value.unlabelled },
      { show: 'unreadable', size: library.value.unreadable },
    ] as const
  ).filter(({ show, size }) => size || show === 'all'),
);
</script>

<template>
  <div class="rail">
    <RailItem
      v-for="{ show, size } in views"
      :key="show"
      :name="$t(`library.views.${show}`)"
      :size="size"
      :current="store.query.in === 'library' && store.query.show === show"
      @click="store.chosen = { in: 'library', show }"
    />
    <h2>{{ $t('common.classes') }}</h2>
    <RailItem
      v-for="{ id, name, documents } in library.classes"
      :key="id"
      :name="name"
      :size="documents"
      :current="store.query.in === 'class' && store.query.classId === id"
      @click="store.chosen = { in: 'class', classId: id }"
    >
      <span v-if="documents < MIN_DOCUMENTS_TO_JUDGE" class="small-class" :title="$t('library.smallClass')">
        <TriangleAlert :size="13" />
      </span>
    </RailItem>
    <h2>{{ $t('library.sources') }}</h2>
    <template v-for="source in library.sources" :key="source.id">
      <div class="item source">
        <span class="grow clip" :title="source.path">{{ source.name }}</span>
        <NButton
          quaternary
          size="tiny"
          :title="$t('library.reread')"
          :aria-label="$t('library.reread')"
          @click="call('library.add', { path: source.path })"
        >
          <template #icon><RefreshCw /></template>
        </NButton>
        <RemoveButton :source="source" />
      </div>
      <p v-if="source.passedOver" class="passed small muted">
        {{ $t('sources.passedOver', { n: count(source.passedOver) }) }}
      </p>
      <p v-if="!source.complete" class="caution small">{{ $t('library.incomplete') }}</p>
    </template>
  </div>
</template>

<style scoped>
.small-class {
  display: flex;
  color: var(--warning);
}
.source {
  gap: 0;
  padding-right: 2px;
}
.passed {
  padding: 0 10px 4px;
}
</style>
