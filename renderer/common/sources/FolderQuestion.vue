<script setup lang="ts">
import { NTab, NTabs } from 'naive-ui';
import { computed, ref, shallowRef, watchEffect } from 'vue';
import type { FolderPreview, GivenRole, SourceChoice } from '../../../shared/sources';
import { nameList } from '../format';
import { call } from '../host';
import { useLatest } from '../latest';
import FolderChoice from './FolderChoice.vue';
import FolderRoles from './FolderRoles.vue';

/** With `kept`, the folder is in the library already: it goes on being read that way, and only roles are asked for. */
const props = defineProps<{ path: string; needsLabel: boolean; first: FolderPreview; kept?: SourceChoice }>();
const emit = defineEmits<{ choose: [choice: SourceChoice] }>();

const tab = ref(props.kept ? 'roles' : 'classes');
const classes = shallowRef(props.kept ?? {});
const roles = shallowRef<GivenRole[]>([]);
const latest = useLatest(
  () => (roles.value.length ? roles.value : undefined),
  (roles) => call('library.preview', { path: props.path, needsLabel: props.needsLabel, choice: { roles } }),
);
const preview = computed(() => (latest.value?.kind === 'folder' ? latest.value : props.first));

const setAside = computed(() =>
  (['inbox', 'unit', 'left-out'] as const).flatMap((role) => {
    const names = preview.value.folders.filter((folder) => folder.role === role).map(({ name }) => name);
    return names.length ? { role, names: nameList(names.slice(0, 3), names.length) } : [];
  }),
);

function give(given: GivenRole): void {
  roles.value = [...roles.value.filter(({ path }) => path !== given.path), given];
}

watchEffect(() => emit('choose', { ...classes.value, roles: roles.value }));
</script>

<template>
  <NTabs v-if="!kept" v-model:value="tab" type="line" size="small" class="views">
    <NTab name="classes">{{ $t('folders.classesTab') }}</NTab>
    <NTab name="roles">{{ $t('folders.rolesTab') }}</NTab>
  </NTabs>
  <div v-if="!kept" v-show="tab === 'classes'">
    <FolderChoice :preview="preview" @choose="classes = $event" />
    <p v-for="{ role, names } in setAside" :key="role" class="small muted">
      {{ $t(`folders.setAside.${role}`, { names }) }}
    </p>
  </div>
  <FolderRoles
    v-if="tab === 'roles'"
    :folders="preview.folders"
    :is-sorted="needsLabel"
    :has-dates="typeof (classes.classLevel ?? 1) !== 'number'"
    @give="give"
  />
</template>

<style scoped>
.views {
  margin-bottom: 12px;
}
</style>
