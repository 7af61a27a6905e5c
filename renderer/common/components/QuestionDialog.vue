<script setup lang="ts">
import { NButton, NInput, NModal, NSelect } from 'naive-ui';
import { storeToRefs } from 'pinia';
import { computed, ref, watch } from 'vue';
import { MAX_NAME_LENGTH } from '../../../shared/documents';
import { isComposing } from '../keyboard';
import { useQuestions } from '../stores/questions';

const { open } = storeToRefs(useQuestions());
const text = ref('');
watch(open, (question) => (text.value = question?.name ?? ''));
const isAnswered = computed(
  () => Boolean(text.value.trim()) || (open.value?.name === undefined && !open.value?.choices),
);

function onEnter(event: KeyboardEvent): void {
  if (!isComposing(event) && isAnswered.value) open.value!.answer(text.value);
}
</script>

<template>
  <NModal
    v-if="open"
    show
    preset="card"
    :title="open.title"
    :closable="false"
    style="width: 460px"
    @update:show="open.answer(null)"
  >
    <div class="field">
      <p v-if="open.text">{{ open.text }}</p>
      <NInput
        v-if="open.name !== undefined"
        v-model:value="text"
        placeholder=""
        :maxlength="MAX_NAME_LENGTH"
        :input-props="{ 'aria-label': $t('common.name') }"
        @keydown.enter.prevent="onEnter"
      />
      <NSelect
        v-else-if="open.choices"
        filterable
        :value="text || null"
        :options="open.choices.map((value) => ({ value, label: value }))"
        :placeholder="$t('edits.chooseClass')"
        @update:value="text = $event"
      />
    </div>
    <template #footer>
      <div class="actions">
        <span class="grow"></span>
        <NButton @click="open.answer(null)">{{ $t('common.cancel') }}</NButton>
        <NButton type="primary" :disabled="!isAnswered" @click="open.answer(text)">{{ open.action }}</NButton>
      </div>
    </template>
  </NModal>
</template>

<style scoped>
p {
  margin-bottom: 6px;
  overflow-wrap: anywhere;
}
</style>
