<script setup lang="ts">
import { NInput } from 'naive-ui';
import { computed } from 'vue';
import type { Input } from '../../../shared/calls';
import { toGuileiError } from '../../../shared/errors';
import { FILE_KINDS, type FileKind } from '../../../shared/rules/kinds';
import { RULE_FIELDS, type RuleField } from '../../../shared/rules/rules';
import { failureText } from '../format';
import { rulesOf, type RuleDraft } from './draft';
import RulePreview from './RulePreview.vue';

defineProps<{ subject: Omit<Input<'rules.preview'>, 'rules'> }>();
const draft = defineModel<RuleDraft>({ required: true });

const read = computed(() => {
  try {
    return { rules: rulesOf(draft.value) };
  } catch (error) {
    return { failure: toGuileiError(error).failure };
  }
});

function toggle(kind: FileKind): void {
  const { kinds } = draft.value;
  draft.value = { ...draft.value, kinds: FILE_KINDS.filter((one) => kinds.includes(one) !== (one === kind)) };
}

function type(field: RuleField, text: string): void {
  draft.value = { ...draft.value, typed: { ...draft.value.typed, [field]: text } };
}
</script>

<template>
  <div class="editor">
    <div class="boxes">
      <span class="small muted">{{ $t('rules.kindsLabel') }}</span>
      <div class="kinds" role="group" :aria-label="$t('rules.kindsLabel')">
        <button
          v-for="kind in FILE_KINDS"
          :key="kind"
          class="small"
          :aria-pressed="draft.kinds.includes(kind)"
          @click="toggle(kind)"
        >
          {{ $t(`rules.kinds.${kind}.many`) }}
        </button>
      </div>
      <template v-for="field in RULE_FIELDS" :key="field">
        <span class="small muted">{{ $t(`rules.fields.${field}.name`) }}</span>
        <NInput
          :value="draft.typed[field]"
          size="small"
          :placeholder="$t(`rules.fields.${field}.hint`)"
          :input-props="{ 'aria-label': $t(`rules.fields.${field}.name`) }"
          @update:value="type(field, $event)"
        />
      </template>
      <p class="help small muted">{{ $t('rules.help') }}</p>
    </div>
    <p v-if="read.failure" class="small failure" role="alert">{{ failureText(read.failure) }}</p>
    <RulePreview v-else-if="read.rules.length" :asked="{ ...subject, rules: read.rules }" />
    <p v-else class="small muted">{{ $t('rules.preview.empty') }}</p>
  </div>
</template>

<style scoped>
.editor {
  display: grid;
  grid-template-columns: minmax(0, 6fr) minmax(0, 5fr);
  align-items: start;
  gap: 20px;
  /* It has room for a full preview, so that the rows below keep still. */
  min-height: 224px;
  margin: 2px 0 6px;
  padding: 12px;
  border-radius: 8px;
  background: var(--hover);
}
.boxes {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: 6px 10px;
}
.kinds {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
}
.kinds button {
  padding: 2px 9px;
  border: 1px solid var(--line);
  border-radius: 12px;
  background: var(--surface);
}
.kinds [aria-pressed='true'] {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--on-accent);
}
.help {
  grid-column: 2;
}
.failure {
  color: var(--warning);
}
</style>
