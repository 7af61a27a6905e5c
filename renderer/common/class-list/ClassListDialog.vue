<script setup lang="ts">
import { ChevronDown, ChevronUp, ListPlus, Sheet, X } from '@lucide/vue';
import { NButton, NCheckbox, NInput } from 'naive-ui';
import { computed, nextTick, onMounted, ref, useTemplateRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { MAX_DESCRIPTION_LENGTH } from '../../../shared/classes/class-list';
import { READY_LIST_NAMES } from '../../../shared/classes/ready-lists';
import { SPREADSHEET_FORMATS } from '../../../shared/documents';
import { MAX_NAME_LENGTH } from '../../../shared/names';
import { useAttempt } from '../attempt';
import ActionMenu from '../components/ActionMenu.vue';
import ExportMenu from '../components/ExportMenu.vue';
import FormDialog from '../components/FormDialog.vue';
import IconButton from '../components/IconButton.vue';
import { call } from '../host';
import { isComposing } from '../keyboard';
import { readableRules, type RuleDraft } from '../rules/draft';
import RuleEditor from '../rules/RuleEditor.vue';
import { rulesInWords } from '../rules/words';
import { usePicker } from '../sources/picker';
import { useOverview } from '../stores/overview';
import { useClassList } from './store';

const [list, overview, picker] = [useClassList(), useOverview(), usePicker()];
const { isBusy, failure, attempt } = useAttempt();
const { t } = useI18n();
const typed = ref('');
const table = useTemplateRef<HTMLElement>('table');
const more = useTemplateRef<{ focus(): void }>('more');

/** A workbook that was added may have the list on another sheet. */
const workbooks = computed(() => {
  const { sources, batches } = overview.library;
  const found = [...sources, ...batches].filter(({ path, offline }) => !offline && /\.xlsx?$/i.test(path));
  return [...new Map(found.map(({ path, name }) => [path, name]))];
});

/** What cannot be read stays in the box, to be mended. */
async function takeTyped(): Promise<void> {
  const text = typed.value;
  if (!text.trim()) return;
  typed.value = '';
  try {
    list.add(await call('classList.parse', { text }));
  } catch (error) {
    typed.value = text + typed.value;
    throw error;
  }
  await nextTick();
  table.value?.scrollTo({ top: table.value.scrollHeight });
}

function onEnter(event: KeyboardEvent): void {
  if (isComposing(event) || event.shiftKey) return;
  event.preventDefault();
  void attempt(takeTyped);
}

/** Several pasted lines become rows at once. One may be only the start of what is being typed. */
const onPaste = (): void => void setTimeout(() => typed.value.trim().includes('\n') && attempt(takeTyped));

const readFile = (path: string): Promise<void> => attempt(() => list.addFile(path));
const addImported = (modelId: number): Promise<void> =>
  attempt(async () => list.add(await call('classList.ofModel', { modelId })));
const submit = (): Promise<void> => attempt(() => takeTyped().then(list.save));

function summaryOf(draft: RuleDraft): string {
  const rules = readableRules(draft);
  return rules ? rulesInWords(rules) : t('rules.faulty');
}

watch(
  () => list.edited,
  () => table.value?.querySelector('.whole')?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
);

// The dialog focuses its first button once it has opened, unless the focus is inside it by then.
onMounted(async () => {
  await nextTick();
  (table.value?.querySelector<HTMLElement>('.wanted input, .whole button') ?? more.value)?.focus();
});
</script>

<template>
  <FormDialog
    :title="$t('classList.title')"
    :width="900"
    :action="$t(overview.library.classes.length ? 'common.save' : 'classList.use')"
    :is-complete="!isBusy && Boolean(list.named.length || typed.trim() || overview.library.classes.length)"
    :failure="failure"
    :note="$t('classList.size', list.named.length)"
    :on-submit="submit"
    :on-cancel="() => (list.rows = undefined)"
  >
    <p class="muted">{{ $t('classList.help') }}</p>
    <div class="actions tools-row">
      <ActionMenu
        :label="$t('classList.ready')"
        :actions="[
          ...READY_LIST_NAMES.map((name): [string, () => void] => [
            $t(`classList.lists.${name}`),
            () => list.addReady(name),
          ]),
          overview.activeModel?.imported && [
            $t('classList.ofModel'),
            () => addImported(overview.activeModel!.id),
          ],
        ]"
      >
        <NButton size="small">
          <template #icon><ListPlus /></template>
          {{ $t('classList.ready') }}
        </NButton>
      </ActionMenu>
      <ActionMenu
        :disabled="!workbooks.length"
        :label="$t('classList.read')"
        :actions="[
          ...workbooks.map(([path, name]): [string, () => unknown] => [name, () => readFile(path)]),
          [$t('classList.anyFile'), () => picker.withPath('classList', readFile)],
        ]"
      >
        <NButton size="small" @click="workbooks.length || picker.withPath('classList', readFile)">
          <template #icon><Sheet /></template>
          {{ $t('classList.read') }}
        </NButton>
      </ActionMenu>
      <span class="grow" />
      <ExportMenu
        v-if="list.named.length"
        :formats="SPREADSHEET_FORMATS"
        :on-choose="(format) => attempt(() => list.exportAs(format))"
      />
    </div>
    <div v-if="list.rows?.length" ref="table" class="rows">
      <span class="small muted">{{ $t('common.class') }}</span>
      <span class="small muted">{{ $t('classList.description') }}</span>
      <span class="small muted wide">{{ $t('rules.title') }}</span>
      <template v-for="(row, i) in list.rows" :key="i">
        <NInput
          v-model:value="row.name"
          size="small"
          placeholder=""
          :maxlength="MAX_NAME_LENGTH"
          :input-props="{ 'aria-label': $t('common.class') }"
        />
        <NInput
          v-model:value="row.description"
          size="small"
          :class="{ wanted: row.id && row.id === list.focusId }"
          :placeholder="$t('classList.descriptionHint')"
          :maxlength="MAX_DESCRIPTION_LENGTH"
          :input-props="{ 'aria-label': `${$t('classList.description')}: ${row.name}` }"
        />
        <button
          class="rules small"
          :class="{ muted: !summaryOf(row.draft) }"
          :aria-label="$t('rules.edit', { name: row.name })"
          :aria-expanded="row === list.edited"
          :title="summaryOf(row.draft)"
          @click="list.edited = row === list.edited ? undefined : row"
        >
          <span class="grow clip">{{ summaryOf(row.draft) || $t('rules.add') }}</span>
          <component :is="row === list.edited ? ChevronUp : ChevronDown" :size="14" />
        </button>
        <span v-if="row.hasDocuments" />
        <IconButton
          v-else
          :icon="X"
          :label="$t('classList.remove', { name: row.name })"
          @click="list.remove(row)"
        />
        <RuleEditor
          v-if="row === list.edited"
          v-model="row.draft"
          class="whole"
          :subject="list.subjectOf(row)"
        />
      </template>
    </div>
    <NInput
      ref="more"
      v-model:value="typed"
      type="textarea"
      :autosize="{ minRows: list.rows?.length ? 1 : 5, maxRows: 6 }"
      :placeholder="$t('classList.moreHint')"
      :input-props="{ 'aria-label': $t('classList.more') }"
      @keydown.enter="onEnter"
      @paste="onPaste"
    />
    <NCheckbox v-model:checked="list.isComplete" class="complete" size="small">{{
      $t('review.complete')
    }}</NCheckbox>
  </FormDialog>
</template>

<style scoped>
.complete {
  margin-top: 10px;
}
.tools-row {
  margin: 12px 0;
}
.rows {
  display: grid;
  grid-template-columns: 170px minmax(0, 1fr) 210px 28px;
  gap: 4px 6px;
  align-items: center;
  max-height: calc(100vh - 340px);
  margin-bottom: 10px;
  overflow-y: auto;
}
.rules {
  display: flex;
  align-items: center;
  gap: 4px;
  height: 28px;
  padding: 0 6px 0 10px;
  border-radius: 6px;
  text-align: start;
}
.rules:hover,
.rules[aria-expanded='true'] {
  background: var(--hover);
}
.whole {
  grid-column: 1 / -1;
}
.wide {
  grid-column: span 2;
}
</style>
