<script setup lang="ts">
import { NButton } from 'naive-ui';
import { computed, useTemplateRef } from 'vue';
import { shownClass } from '../../shared/classes/class-paths';
import { useVirtualRows } from '../common/documents/virtual-rows';
import { documentName } from '../common/format';
import { call } from '../common/host';
import { useLatest } from '../common/latest';
import { useJobs } from '../common/stores/jobs';
import { useOverview } from '../common/stores/overview';

const ROW_HEIGHT = 54;

const [overview, jobs] = [useOverview(), useJobs()];
const removed = useLatest(
  () => overview.revision,
  () => call('documents.removed'),
);
const { shown } = useVirtualRows(
  useTemplateRef<HTMLElement>('box'),
  ROW_HEIGHT,
  () => removed.value?.length ?? 0,
);
const visible = computed(() =>
  shown.value.flatMap((index) => {
    const document = removed.value?.[index];
    return document ? { ...document, index, name: document.path.split(/[\\/]/).at(-1)! } : [];
  }),
);
const isBusy = computed(() => Boolean(jobs.ofKind('import') ?? jobs.ofKind('classify')));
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
    <div ref="box" class="list">
      <ul :style="{ height: `${(removed?.length ?? 0) * ROW_HEIGHT}px` }" :aria-label="$t('removed.title')">
        <li
          v-for="document in visible"
          :key="document.id"
          :style="{ top: `${document.index * ROW_HEIGHT}px`, height: `${ROW_HEIGHT}px` }"
        >
          <div class="grow">
            <p class="name clip">{{ documentName(document) }}</p>
            <p class="small muted clip" :title="document.path">{{ document.path }}</p>
          </div>
          <span v-if="document.label" class="tag clip">{{ shownClass(document.label) }}</span>
          <NButton size="small" quaternary :disabled="isBusy" @click="restore([document.id])">
            {{ $t('removed.restore') }}
          </NButton>
        </li>
      </ul>
    </div>
  </div>
</template>

<style scoped>
.list {
  flex: 1;
  min-height: 0;
  overflow-y: auto;
}
ul {
  position: relative;
  margin: 0;
  padding: 0;
}
li {
  position: absolute;
  inset-inline: 0;
  display: flex;
  align-items: center;
  gap: 10px;
  padding: 0 8px 0 16px;
  border-bottom: 1px solid var(--line);
}
.name {
  font-weight: 500;
}
</style>
