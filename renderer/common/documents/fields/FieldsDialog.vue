<script setup lang="ts">
import { NButton, NInput } from 'naive-ui';
import { computed, reactive } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Output } from '../../../../shared/calls';
import { FIELD_NAMES, type FieldName, type Fields } from '../../../../shared/fields';
import { useAttempt } from '../../attempt';
import FormDialog from '../../components/FormDialog.vue';
import { call } from '../../host';
import { useEdits } from '../edits';
import { fieldText } from './field-text';

const props = defineProps<{ documentId: number; name: string; stored: Output<'fields.of'> }>();
const emit = defineEmits<{ close: [] }>();
const { t } = useI18n();
const edits = useEdits();
const { isBusy, failure, attempt } = useAttempt();

const textsOf = (fields: Fields): Record<FieldName, string> =>
  Object.fromEntries(FIELD_NAMES.map((name) => [name, fieldText(fields, name)])) as Record<FieldName, string>;
const before = textsOf(props.stored.fields);
const found = computed(() => textsOf(props.stored.found));
const texts = reactive({ ...before });
const hints: Partial<typeof before> = {
  date: '2024-03-05',
  amount: '12800.00',
  parties: t('fields.partiesHint'),
};

function save(): Promise<void> | void {
  const { documentId, name } = props;
  const changed = FIELD_NAMES.filter((field) => texts[field] !== before[field]);
  if (!changed.length) return emit('close');
  // A field that is back to what was found is no longer a correction, and follows the file again.
  const typed = Object.fromEntries(
    changed.map((field) => [field, texts[field] === found.value[field] ? null : texts[field]]),
  );
  return attempt(async () => {
    await edits.edit(call('fields.correct', { documentId, typed }), () => t('fields.done', { name }), {
      ids: [documentId],
    });
    emit('close');
  });
}
</script>

<template>
  <FormDialog
    :title="$t('fields.correct')"
    :width="480"
    :action="$t('fields.save')"
    :is-complete="!isBusy"
    :failure="failure"
    :note="name"
    :on-submit="save"
    :on-cancel="() => emit('close')"
  >
    <div class="form">
      <template v-for="field in FIELD_NAMES" :key="field">
        <label class="muted" :for="`field-${field}`">{{ $t(`fields.names.${field}`) }}</label>
        <NInput
          v-model:value="texts[field]"
          :maxlength="500"
          :placeholder="hints[field] ?? ''"
          :input-props="{ id: `field-${field}` }"
        />
        <p v-if="found[field] && texts[field] !== found[field]" class="found small muted">
          <span class="clip" :title="found[field]">{{ $t('fields.found', { value: found[field] }) }}</span>
          <NButton text type="primary" size="tiny" @click="texts[field] = found[field]">{{
            $t('fields.restore')
          }}</NButton>
        </p>
      </template>
    </div>
  </FormDialog>
</template>

<style scoped>
.form {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 10px 14px;
  align-items: center;
}
.found {
  display: flex;
  grid-column: 2;
  gap: 8px;
  margin-top: -6px;
}
</style>
