<script setup lang="ts">
import { ArrowUp, Folder, Sheet } from '@lucide/vue';
import { NAlert, NButton, NInput, NModal } from 'naive-ui';
import { computed, ref, shallowRef, watch } from 'vue';
import type { Output } from '../../shared/calls';
import { isTablePath, OFFERED_EXTENSIONS } from '../../shared/documents';
import { toGuileiError, type Failure } from '../../shared/errors';
import { failureText } from '../common/format';
import { call } from '../common/host';
import { usePicker } from './picker';

const picker = usePicker();
const folder = shallowRef<Output<'folders.list'>>();
const typed = ref('');
const failure = ref<Failure>();
const wantsTable = computed(() => picker.request?.kind === 'table');
const children = computed(
  () => folder.value?.children.filter((child) => child.isFolder || wantsTable.value) ?? [],
);

async function enter(path: string | undefined): Promise<void> {
  if (path && wantsTable.value && isTablePath(path, OFFERED_EXTENSIONS)) return picker.request?.answer(path);
  const before = typed.value;
  try {
    folder.value = await call('folders.list', { path });
    if (typed.value === before) typed.value = folder.value.path;
    failure.value = undefined;
  } catch (error) {
    failure.value = toGuileiError(error).failure;
  }
}

watch(
  () => picker.request,
  (request) => request && enter(folder.value?.path),
);
</script>

<template>
  <NModal
    preset="card"
    :show="Boolean(picker.request)"
    :title="$t(wantsTable ? 'picker.table' : 'picker.folder')"
    :closable="false"
    style="width: 600px"
    @update:show="picker.request?.answer(null)"
  >
    <div class="actions">
      <NInput
        v-model:value="typed"
        placeholder=""
        :input-props="{ 'aria-label': $t('picker.path') }"
        @keydown.enter.prevent="enter(typed || undefined)"
      />
      <NButton
        :disabled="!folder?.parent"
        :title="$t('picker.up')"
        :aria-label="$t('picker.up')"
        @click="enter(folder!.parent!)"
      >
        <template #icon><ArrowUp /></template>
      </NButton>
    </div>
    <NAlert v-if="failure" class="failure" type="error" :bordered="false">{{ failureText(failure) }}</NAlert>
    <div class="children">
      <button v-for="child in children" :key="child.path" class="item" @click="enter(child.path)">
        <component :is="child.isFolder ? Folder : Sheet" :size="16" class="muted" />
        <span class="clip">{{ child.name }}</span>
      </button>
      <p v-if="folder && !children.length" class="none muted">
        {{ $t(wantsTable ? 'picker.noTables' : 'picker.noFolders') }}
      </p>
    </div>
    <template #footer>
      <div class="actions">
        <span class="grow small muted">{{ $t('picker.hint') }}</span>
        <NButton @click="picker.request?.answer(null)">{{ $t('common.cancel') }}</NButton>
        <NButton v-if="!wantsTable" type="primary" :disabled="!typed" @click="picker.request?.answer(typed)">
          {{ $t('picker.choose') }}
        </NButton>
      </div>
    </template>
  </NModal>
</template>

<style scoped>
.failure {
  margin-top: 10px;
}
.children {
  height: 300px;
  margin-top: 10px;
  padding: 4px;
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: 6px;
}
.none {
  padding-top: 120px;
  text-align: center;
}
</style>
