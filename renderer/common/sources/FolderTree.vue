<script setup lang="ts">
import { Folder, FolderOpen } from '@lucide/vue';
import { NCheckbox } from 'naive-ui';
import { computed, useTemplateRef } from 'vue';
import { classKey } from '../../../shared/classes/class-paths';
import type { TreeNode } from '../../../shared/classes/class-tree';
import { compareNames } from '../../../shared/documents';
import type { FolderPreview } from '../../../shared/sources';
import { useVirtualRows } from '../documents/virtual-rows';
import { count } from '../format';
import { useOverview } from '../stores/overview';

const ROW_HEIGHT = 30;
const INDENT = 20;

/** `own` counts the documents that would have the row itself as their class. */
const props = defineProps<{
  rows: (TreeNode<FolderPreview['branches'][number]> & { own: number })[];
  stops: Set<string>;
}>();
const emit = defineEmits<{ toggle: [key: string] }>();

const known = new Set(useOverview().library.classes.map(({ name }) => classKey(name)));
const { shown: indices } = useVirtualRows(useTemplateRef('box'), ROW_HEIGHT, () => props.rows.length);
const inView = computed(() =>
  indices.value.flatMap((index) => (props.rows[index] ? { ...props.rows[index], index } : [])),
);

function span(dates: string[]): string {
  const [first = '', ...later] = dates.toSorted(compareNames);
  return later.length ? `${first} – ${later.at(-1)}` : first;
}
</script>

<template>
  <div ref="box" class="box" role="tree" :aria-label="$t('filing.folders')">
    <div :style="{ height: `${rows.length * ROW_HEIGHT}px` }">
      <div
        v-for="{ key, index, name, shown, levels, children, item, own } in inView"
        :key="key"
        class="row"
        role="treeitem"
        :aria-label="shown"
        :aria-level="levels.length"
        :aria-expanded="children.length ? !stops.has(key) : undefined"
        :style="{ top: `${index * ROW_HEIGHT}px`, paddingLeft: `${12 + (levels.length - 1) * INDENT}px` }"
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
    </div>
  </div>
</template>

<style scoped>
.box {
  position: relative;
}
.row {
  position: absolute;
  inset-inline: 0;
  display: flex;
  align-items: center;
  gap: 8px;
  height: 30px;
  padding-right: 12px;
}
.row:hover {
  background: var(--hover);
}
svg,
.tag,
.n-checkbox,
.size {
  flex: none;
}
.size {
  min-width: 36px;
}
</style>
