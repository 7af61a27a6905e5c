<script setup lang="ts">
// A person's note on a document. It is saved when the field is left, or with Enter.
import { NInput } from 'naive-ui';
import { onBeforeUnmount, ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { MAX_NOTE_LENGTH } from '../../../../shared/finding';
import { call } from '../../host';
import { isComposing } from '../../keyboard';
import { useEdits } from '../edits';

const props = defineProps<{ documentId: number; note: string | null }>();
const emit = defineEmits<{ leave: [isEmpty: boolean] }>();
const { t } = useI18n();
const edits = useEdits();
const field = ref<{ focus(): void; blur(): void }>();
const typed = ref(props.note ?? '');
let saved = typed.value;

// As after an undo. What is being typed is not replaced.
watch(
  () => props.note ?? '',
  (note) => typed.value.trim() === saved && (typed.value = saved = note),
);

async function save(): Promise<void> {
  const [text, before] = [typed.value.trim(), saved];
  if (text === saved) return;
  saved = text;
  await edits
    .edit(
      call('documents.note', { documentId: props.documentId, text }),
      () => t(text ? 'finding.noted' : 'finding.unnoted'),
      {
        ids: [props.documentId],
      },
    )
    .catch((error: unknown) => {
      saved = before;
      throw error;
    });
}

function onKey(event: KeyboardEvent): void {
  if (isComposing(event) || !(event.key === 'Escape' || (event.key === 'Enter' && !event.shiftKey))) return;
  event.preventDefault();
  event.stopPropagation();
  if (event.key === 'Escape') typed.value = saved;
  field.value!.blur();
}

onBeforeUnmount(save);
defineExpose({ focus: () => field.value?.focus() });
</script>

<template>
  <NInput
    ref="field"
    v-model:value="typed"
    class="note"
    type="textarea"
    size="small"
    :autosize="{ minRows: 1, maxRows: 6 }"
    :maxlength="MAX_NOTE_LENGTH"
    :placeholder="$t('finding.noteHint')"
    :input-props="{ 'aria-label': $t('finding.note') }"
    @keydown="onKey"
    @blur="save().then(() => emit('leave', !typed.trim()))"
  >
    <template #prefix
      ><span class="muted">{{ $t('finding.note') }}</span></template
    >
  </NInput>
</template>

<style scoped>
.note {
  margin-top: 10px;
}
.note :deep(.n-input__prefix) {
  align-self: start;
  height: 28px;
  margin-right: 8px;
}
</style>
