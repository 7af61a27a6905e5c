<script setup lang="ts">
import { NButton } from 'naive-ui';
import { computed } from 'vue';
import { shownClass } from '../../shared/classes/class-paths';
import VirtualList from '../common/components/VirtualList.vue';
import { baseName, documentName } from '../common/format';
import { call } from '../common/host';
import { useLatest } from '../common/latest';
import { useJobs } from '../common/stores/jobs';
import { useOverview } from '../common/stores/overview';

const [overview, jobs] = [useOverview(), useJobs()];
const removed = useLatest(
  () => overview.revision,
  () => call('documents.removed'),
);
const isBusy = computed(() => jobs.has('import', 'classify'));
const restore = (ids: number[]): Promise<unknown> => jobs.ending(call('documents.restore', { ids }));
</script>

<template>
  <div class="column">
    <div class="meaning actions">
      <span class="grow">{{ $t('removed.help') }}</span>
      <NButton size="tiny" :disabled="isBusy || !removed" @click="restore(removed!.map(({ id }) => id))">
        {{ $t('removed.restoreAll') }}
      </NButton>
    </div>
    <VirtualList
      v-slot="{ item: document }"
      class="grow"
      :items="removed ?? []"
      :row-height="54"
      role="list"
      :aria-label="$t('removed.title')"
    >
      <div :key="document.id" class="row" role="listitem">
        <div class="grow">
          <p class="name clip">{{ documentName({ ...document, name: baseName(document.path) }) }}</p>
          <p class="small muted clip" :title="document.path">{{ document.path }}</p>
        </div>
        <span v-if="document.label" class="tag clip">{{ shownClass(document.label) }}</span>
        <NButton size="small" quaternary :disabled="isBusy" @click="restore([document.id])">
          {{ $t('removed.restore') }}
        </NButton>
      </div>
    </VirtualList>
  </div>
</template>

<style scoped>
.row {
  gap: 10px;
  padding: 0 8px 0 16px;
  border-bottom: 1px solid var(--line-soft);
}
.name {
  font-weight: 500;
}
</style>
