<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue';
import { storeToRefs } from 'pinia';
import { computed, reactive } from 'vue';
import { listNodes } from '../../shared/classes/class-tree';
import { MIN_DOCUMENTS_TO_JUDGE } from '../../shared/documents';
import { useClassList } from '../common/class-list/store';
import ActionMenu from '../common/components/ActionMenu.vue';
import FoldButton from '../common/components/FoldButton.vue';
import RailItem from '../common/components/RailItem.vue';
import {
  classTree,
  createClass,
  deleteBranch,
  deleteClass,
  mergeBranch,
  mergeClass,
  moveClass,
  renameClass,
  type ClassNode,
} from '../common/documents/classes';
import { useOverview } from '../common/stores/overview';
import { useLibrary } from './store';

const INDENT = 14;

const { library } = storeToRefs(useOverview());
const { scope } = storeToRefs(useLibrary());
const folded = reactive(new Set<string>());
const tree = computed(classTree);
const isNested = computed(() => tree.value.some(({ children }) => children.length));

/** A branch that is a class too has a second row, for the documents that are in none of its subclasses. */
const rows = computed(() =>
  listNodes(tree.value, ({ key }) => !folded.has(key)).flatMap((node) => {
    const row = { node, depth: node.levels.length - 1, isBranch: node.children.length > 0, isOwn: false };
    const hasOwn = row.isBranch && node.item && !folded.has(node.key);
    return hasOwn ? [row, { node, depth: row.depth + 1, isBranch: false, isOwn: true }] : row;
  }),
);
const sizeOf = (node: ClassNode): number =>
  listNodes([node]).reduce((sum, { item }) => sum + (item?.documents ?? 0), 0);
</script>

<template>
  <div v-for="{ node, depth, isBranch, isOwn } in rows" :key="`${isOwn} ${node.key}`" class="node">
    <FoldButton
      v-if="isBranch"
      class="fold"
      :style="{ left: `${4 + depth * INDENT}px` }"
      :name="node.shown"
      :is-folded="folded.has(node.key)"
      @click="folded.delete(node.key) || folded.add(node.key)"
    />
    <RailItem
      :name="isOwn ? $t('classes.own') : node.name"
      :title="[node.shown, node.item?.description].filter(Boolean).join('\n')"
      :indent="isNested ? 12 + depth * INDENT : 0"
      :size="isBranch ? sizeOf(node) : node.item!.documents"
      :current="isBranch ? scope.branch?.join('/') === node.shown : scope.classId === node.item!.id"
      :on-choose="() => (scope = isBranch ? { branch: node.levels } : { classId: node.item!.id })"
    >
      <span
        v-if="
          !isBranch &&
          node.item!.description === undefined &&
          !node.item!.rules &&
          node.item!.examples < MIN_DOCUMENTS_TO_JUDGE
        "
        class="warned"
        :title="$t('library.smallClass')"
      >
        <TriangleAlert :size="13" />
      </span>
      <template #menu>
        <ActionMenu
          :label="$t('common.actionsFor', { name: node.shown })"
          :actions="[
            !isOwn && [$t('common.rename'), () => renameClass(node)],
            !isBranch && [$t('classList.describe'), () => useClassList().open(node.item!.id)],
            !isBranch && [$t('rules.open'), () => useClassList().open(node.item!.id, 'rules')],
            !isOwn && [$t('classes.move'), () => moveClass(node)],
            !isOwn && [$t('classes.createUnder'), () => createClass(node)],
            !isBranch && library.classes.length > 1 && [$t('classes.merge'), () => mergeClass(node.item!)],
            isBranch && [$t('classes.merge'), () => mergeBranch(node)],
            [$t('common.delete'), () => (isBranch ? deleteBranch(node) : deleteClass(node.item!))],
          ]"
        />
      </template>
    </RailItem>
  </div>
</template>

<style scoped>
.node {
  position: relative;
}
.fold {
  position: absolute;
  z-index: 1;
}
</style>
