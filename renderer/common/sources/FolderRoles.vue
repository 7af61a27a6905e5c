<script setup lang="ts">
import { Calendar, EyeOff, Folder, Inbox, Package } from '@lucide/vue';
import { NSelect } from 'naive-ui';
import { computed, reactive, type Component } from 'vue';
import { useI18n } from 'vue-i18n';
import { compareNames } from '../../../shared/names';
import { FOLDER_ROLES, type FolderPreview, type FolderRole, type GivenRole } from '../../../shared/sources';
import FoldButton from '../components/FoldButton.vue';
import VirtualList from '../components/VirtualList.vue';

const INDENT = 20;
const ICONS: Record<FolderRole, Component> = {
  class: Folder,
  date: Calendar,
  inbox: Inbox,
  unit: Package,
  'left-out': EyeOff,
};

/** Only a sorted tree has inboxes, and only one whose classes are paths `hasDates`. */
const props = defineProps<{ folders: FolderPreview['folders']; isSorted: boolean; hasDates: boolean }>();
const emit = defineEmits<{ give: [role: GivenRole] }>();
const { t } = useI18n();

const above = (path: string): string[] => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
const isSetAside = (role: FolderRole): boolean => role !== 'class' && role !== 'date';

/** At first, the way to each folder that is set aside. */
const unfolded = reactive(
  new Set(props.folders.flatMap(({ path, role }) => (isSetAside(role) ? above(path) : []))),
);
const parents = computed(() => new Set(props.folders.flatMap(({ path }) => above(path))));
/** By name, each folder before those in it. */
function comparePaths(a: string, b: string): number {
  const [first, second] = [a.split('/'), b.split('/')];
  const at = first.findIndex((name, i) => name !== second[i]);
  return at < 0 || at === second.length
    ? first.length - second.length
    : compareNames(first[at]!, second[at]!);
}

const rows = computed(() =>
  props.folders
    .filter(({ path }) => above(path).every((folder) => unfolded.has(folder)))
    .sort((a, b) => comparePaths(a.path, b.path)),
);
const options = computed(() =>
  FOLDER_ROLES.filter((role) => (role === 'date' ? props.hasDates : role !== 'inbox' || props.isSorted)).map(
    (value) => ({
      value,
      label: t(`folders.roles.${value === 'class' && !props.hasDates ? 'plain' : value}`),
    }),
  ),
);
const shownRole = (role: FolderRole): FolderRole => (role === 'date' && !props.hasDates ? 'class' : role);
</script>

<template>
  <VirtualList
    class="folders card"
    :items="rows"
    :row-height="34"
    role="tree"
    :aria-label="$t('folders.rolesTab')"
  >
    <template #empty>
      <p class="none muted">{{ $t('folders.none') }}</p>
    </template>
    <template #default="{ item: { path, name, role } }">
      <div
        :key="path"
        class="row"
        role="treeitem"
        :aria-label="path"
        :aria-level="above(path).length + 1"
        :style="{ paddingLeft: `${8 + above(path).length * INDENT}px` }"
      >
        <FoldButton
          v-if="parents.has(path)"
          :name="name"
          :is-folded="!unfolded.has(path)"
          @click="unfolded.delete(path) || unfolded.add(path)"
        />
        <span v-else class="leaf" />
        <component :is="ICONS[shownRole(role)]" :size="15" class="muted" />
        <span class="grow clip" :class="{ muted: role === 'left-out' }" :title="name">{{ name }}</span>
        <NSelect
          size="small"
          :value="shownRole(role)"
          :options="options"
          :aria-label="$t('folders.roleOf', { name })"
          @update:value="emit('give', { path, role: $event })"
        />
      </div>
    </template>
  </VirtualList>
  <p class="small muted">{{ $t(isSorted ? 'folders.rolesText' : 'folders.batchRolesText') }}</p>
</template>

<style scoped>
.folders {
  height: min(340px, 45vh);
  margin-bottom: 12px;
}
.row {
  gap: 8px;
  padding-right: 8px;
}
.row:hover {
  background: var(--hover);
}
.leaf {
  flex: none;
  width: 18px;
}
.n-select {
  flex: none;
  width: 150px;
}
.none {
  padding: 12px;
}
</style>
