<script setup lang="ts">
import { ChevronDown, ChevronRight, Folder, FolderPlus } from '@lucide/vue';
import { computed, reactive, useTemplateRef } from 'vue';
import type { PlannedFile } from '../../../shared/filing';
import { useVirtualRows } from '../../common/documents/virtual-rows';
import { count } from '../../common/format';
import { unfolded, type Branch } from './plan-tree';

const ROW_HEIGHT = 30;
const INDENT = 18;

const props = defineProps<{ top: Branch; leftOut: Set<number> }>();
const chosen = defineModel<string>('chosen', { required: true });
const emit = defineEmits<{ include: [files: PlannedFile[], isIncluded: boolean] }>();

const folded = reactive(new Set<string>());
const branches = computed(() => unfolded(props.top, folded));
const { shown } = useVirtualRows(useTemplateRef('box'), ROW_HEIGHT, () => branches.value.length);
const rows = computed(() =>
  shown.value.flatMap((index) => {
    const branch = branches.value[index];
    const included = branch?.files.filter(({ documentId }) => !props.leftOut.has(documentId)).length ?? 0;
    return branch ? { ...branch, index, included } : [];
  }),
);
</script>

<template>
  <div ref="box" class="box" role="tree" :aria-label="$t('filing.folders')">
    <div :style="{ height: `${branches.length * ROW_HEIGHT}px` }">
      <div
        v-for="{ key, index, name, depth, isNew, children, files, included } in rows"
        :key="key"
        class="row"
        role="treeitem"
        :aria-level="depth + 1"
        :aria-selected="key === chosen"
        :aria-expanded="children.length ? !folded.has(key) : undefined"
        :style="{ top: `${index * ROW_HEIGHT}px`, paddingLeft: `${6 + depth * INDENT}px` }"
      >
        <button
          v-if="children.length"
          class="fold muted"
          :aria-label="$t(folded.has(key) ? 'filing.unfold' : 'filing.fold', { name })"
          @click="folded.delete(key) || folded.add(key)"
        >
          <component :is="folded.has(key) ? ChevronRight : ChevronDown" :size="14" />
        </button>
        <span v-else class="fold"></span>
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
    </div>
  </div>
</template>

<style scoped>
.box {
  position: relative;
  overflow: hidden auto;
}
.row {
  position: absolute;
  inset-inline: 0;
  display: flex;
  align-items: center;
  gap: 4px;
  height: 30px;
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
.fold {
  display: flex;
  flex: none;
  width: 14px;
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
