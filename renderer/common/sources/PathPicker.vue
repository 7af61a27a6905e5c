<script setup lang="ts">
import { ArrowUp, Check, File, Folder } from '@lucide/vue';
import { NButton, NInput } from 'naive-ui';
import { computed, reactive, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { PATH_KINDS } from '../../../shared/bridge';
import type { Output } from '../../../shared/calls';
import { hasEnding } from '../../../shared/documents';
import { toGuileiError, type Failure } from '../../../shared/errors';
import FormDialog from '../components/FormDialog.vue';
import { baseName } from '../format';
import { call } from '../host';
import { isComposing } from '../keyboard';
import { useQuestions } from '../stores/questions';
import { usePicker } from './picker';

/** More would make the dialog slow; a whole folder can be chosen, and any path typed. */
const MAX_SHOWN = 2000;

const { t } = useI18n();
const picker = usePicker();
const folder = shallowRef<Output<'folders.list'>>();
const [typed, name] = [ref(''), ref('')];
const nameInput = useTemplateRef<InstanceType<typeof NInput>>('nameInput');
const ticked = reactive(new Set<string>());
const failure = ref<Failure>();

const kind = computed(() => PATH_KINDS[picker.request?.kind ?? 'folder']);
const isOffered = (path: string): boolean =>
  kind.value.wants === 'files' || (kind.value.wants === 'file' && hasEnding(path, kind.value.extensions!));
const children = computed(
  () =>
    folder.value?.children.filter((child) => child.isFolder || isOffered(child.name)).slice(0, MAX_SHOWN) ??
    [],
);
const answer = (...paths: string[]): void => picker.request?.answer(paths);

/** What submitting the dialog would choose. */
const chosen = computed(() => {
  if (kind.value.wants === 'files') return [...ticked];
  if (kind.value.wants === 'new-file') {
    const fileName = name.value.trim();
    // As in a system's dialog, a whole path typed as the name overrides the folder.
    if (/^([a-z]:)?[\\/]/i.test(fileName)) return [fileName];
    return typed.value && fileName ? [`${typed.value}/${fileName}`] : [];
  }
  return typed.value ? [typed.value] : [];
});

/** A library or backup never replaces a file, so there is nothing to ask: the service refuses the name. */
async function mayReplace(typedPath: string): Promise<boolean> {
  if (kind.value.wants !== 'new-file' || picker.request?.kind === 'newLibrary') return true;
  const path = await call('folders.findFile', { path: typedPath, ending: kind.value.extensions![0]! });
  if (!path) return true;
  return useQuestions().confirm({
    title: t('picker.replaceTitle', { name: baseName(path) }),
    text: t('picker.replaceText'),
    action: t('picker.replace'),
  });
}

async function submit(): Promise<void> {
  const paths = chosen.value;
  try {
    if (await mayReplace(paths[0]!)) answer(...paths);
    else nameInput.value?.select();
  } catch (error) {
    failure.value = toGuileiError(error).failure;
  }
}

async function enter(path: string | undefined): Promise<void> {
  if (path && kind.value.wants === 'file' && isOffered(path)) return answer(path);
  const before = typed.value;
  try {
    folder.value = await call('folders.list', { path });
    if (typed.value === before) typed.value = folder.value.path;
    failure.value = undefined;
  } catch (error) {
    failure.value = toGuileiError(error).failure;
  }
}

async function onChild({ path, isFolder }: { path: string; isFolder: boolean }): Promise<void> {
  if (isFolder || kind.value.wants !== 'files') await enter(path);
  else if (!ticked.delete(path)) ticked.add(path);
}

watch(
  () => picker.request,
  async (request) => {
    if (!request) return;
    ticked.clear();
    if (!request.failure) name.value = request.name ?? '';
    // After a failure the fields still hold what the user typed.
    failure.value = request.failure;
    if (!request.failure) await enter(folder.value?.path);
    nameInput.value?.select();
  },
);
</script>

<template>
  <FormDialog
    v-if="picker.request"
    :title="$t(`picker.kinds.${picker.request.kind}`)"
    :width="600"
    :action="
      kind.wants === 'file' ? undefined : $t(`picker.choose.${kind.wants}`, { n: ticked.size }, ticked.size)
    "
    :is-complete="chosen.length > 0"
    :failure="failure"
    :note="$t('picker.hint')"
    :on-submit="submit"
    :on-cancel="() => answer()"
  >
    <div class="actions">
      <NInput
        v-model:value="typed"
        :input-props="{ 'aria-label': $t('picker.path') }"
        data-own-enter
        @keydown.enter.prevent="isComposing($event) || enter(typed || undefined)"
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
    <div class="children below">
      <button
        v-for="child in children"
        :key="child.path"
        class="item"
        :aria-current="ticked.has(child.path)"
        @click="onChild(child)"
      >
        <component
          :is="child.isFolder ? Folder : ticked.has(child.path) ? Check : File"
          :size="16"
          class="muted"
        />
        <span class="clip">{{ child.name }}</span>
      </button>
      <p v-if="folder && !children.length" class="nothing">{{ $t('picker.nothing') }}</p>
    </div>
    <label v-if="kind.wants === 'new-file'" class="field below">
      <span>{{ $t('common.name') }}</span>
      <NInput ref="nameInput" v-model:value="name" @update:value="failure = undefined" />
    </label>
  </FormDialog>
</template>

<style scoped>
.below {
  margin-top: 10px;
}
.children {
  height: min(300px, 38vh);
  padding: 4px;
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: 6px;
}
</style>
