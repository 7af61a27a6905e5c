<script setup lang="ts">
import { Folder, FolderOpen } from '@lucide/vue';
import { NCheckbox } from 'naive-ui';
import { classKey } from '../../../shared/classes/class-paths';
import type { TreeNode } from '../../../shared/classes/class-tree';
import { compareNames } from '../../../shared/names';
import type { FolderPreview } from '../../../shared/sources';
import VirtualList from '../components/VirtualList.vue';
import { count } from '../format';
import { useOverview } from '../stores/overview';

const INDENT = 20;

/** `own` counts the documents that would have the row itself as their class. */
defineProps<{
  rows: (TreeNode<FolderPreview['branches'][number]> & { own: number })[];
  stops: Set<string>;
}>();
const emit = defineEmits<{ toggle: [key: string] }>();

const known = new Set(useOverview().library.classes.map(({ name }) => classKey(name)));

function span(dates: string[]): string {
  const [first = '', ...later] = dates.toSorted(compareNames);
  return later.length ? `${first} – ${later.at(-1)}` : first;
}
</script>

<template>
  <VirtualList
    v-slot="{ item: { key, name, shown, levels, children, item, own } }"
    :items="rows"
    :row-height="30"
    role="tree"
    :aria-label="$t('folders.tree')"
  >
    <div
      :key="key"
      class="row"
      role="treeitem"
      :aria-label="shown"
      :aria-level="levels.length"
      :aria-expanded="children.length ? !stops.has(key) : undefined"
      :style="{ paddingLeft: `${12 + (levels.length - 1) * INDENT}px` }"
    >
      <component :is="children.length && !stops.has(key) ? FolderOpen : Folder" :size="15" class="muted" />
      <span class="clip" :title="shown">{{ name }}</span>
      <span v-if="own" class="tag accent">{{
        $t(known.has(classKey(shown)) ? 'folders.knownClass' : 'folders.class')
      }}</span>
      <span class="grow clip small muted">{{ span(item!.dates) }}</span>
      <NCheckbox
        v-if="children.length"
        size="small"
        :checked="stops.has(key)"
        :label="$t('folders.stop')"
        @update:checked="emit('toggle', key)"
      />
      <span class="size number muted">{{ own ? count(own) : '' }}</span>
    </div>
  </VirtualList>
</template>

<style scoped>
.row {
  gap: 8px;
  padding-right: 12px;
}
.row:hover {
  background: var(--hover);
}
.n-checkbox,
.size {
  flex: none;
}
.size {
  min-width: 36px;
}
</style>
