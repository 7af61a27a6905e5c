<script setup lang="ts">
import { Folder, FolderPlus } from '@lucide/vue';
import { computed, reactive } from 'vue';
import type { PlannedFile } from '../../../shared/filing';
import FoldButton from '../../common/components/FoldButton.vue';
import VirtualList from '../../common/components/VirtualList.vue';
import { count } from '../../common/format';
import { unfolded, type Branch } from './plan-tree';

const INDENT = 18;

const props = defineProps<{ top: Branch; leftOut: Set<number> }>();
const chosen = defineModel<string>('chosen', { required: true });
const emit = defineEmits<{ include: [files: PlannedFile[], isIncluded: boolean] }>();

const folded = reactive(new Set<string>());
const rows = computed(() =>
  unfolded(props.top, folded).map((branch) => ({
    ...branch,
    included: branch.files.filter(({ documentId }) => !props.leftOut.has(documentId)).length,
  })),
);
</script>

<template>
  <VirtualList
    v-slot="{ item: { key, name, depth, isNew, children, files, included } }"
    :items="rows"
    :row-height="30"
    role="tree"
    :aria-label="$t('filing.folders')"
  >
    <div
      :key="key"
      class="row"
      role="treeitem"
      :aria-level="depth + 1"
      :aria-selected="key === chosen"
      :style="{ paddingLeft: `${4 + depth * INDENT}px` }"
    >
      <FoldButton
        :class="{ leaf: !children.length }"
        :name="name"
        :is-folded="folded.has(key)"
        @click="folded.delete(key) || folded.add(key)"
      />
      <input
        type="checkbox"
        :checked="included > 0"
        :indeterminate="included > 0 && included < files.length"
        :aria-label="$t('filing.include', { name })"
        @change="emit('include', files, included < files.length)"
      />
      <button class="folder grow" :title="name" @click="chosen = key">
        <component :is="isNew && included ? FolderPlus : Folder" :size="15" class="muted" />
        <span class="clip" :class="{ muted: !included }">{{ name }}</span>
        <span v-if="isNew && included" class="tag warning">{{ $t('filing.new') }}</span>
        <span class="grow"></span>
        <span class="number muted">{{ count(included) }}</span>
      </button>
    </div>
  </VirtualList>
</template>

<style scoped>
.row {
  gap: 2px;
}
.row:hover {
  background: var(--hover);
}
.row[aria-selected='true'] {
  background: var(--accent-wash);
}
.row[aria-selected='true'] .clip {
  color: var(--accent);
  font-weight: 600;
}
.leaf {
  visibility: hidden;
}
.folder {
  display: flex;
  align-items: center;
  align-self: stretch;
  gap: 6px;
  padding: 0 12px 0 2px;
  outline-offset: -2px;
}
</style>
