<script setup lang="ts">
import { NInput, NSelect } from 'naive-ui';
import { storeToRefs } from 'pinia';
import { computed, ref, watch } from 'vue';
import { classesHolding } from '../../../shared/classes/typed';
import { MAX_NAME_LENGTH } from '../../../shared/names';
import { useAttempt } from '../attempt';
import { useQuestions } from '../stores/questions';
import FormDialog from './FormDialog.vue';

const { open } = storeToRefs(useQuestions());
const text = ref('');
watch(open, (question) => (text.value = question?.name ?? question?.chosen ?? ''));
const { isBusy, failure, attempt } = useAttempt();
watch([open, text], () => (failure.value = undefined));
const isAnswered = computed(
  () => Boolean(text.value.trim()) || (open.value?.name === undefined && !open.value?.choices),
);

/** Enter takes the first option, so the name that was typed must come before longer ones that hold it. */
const searched = ref('');
watch(open, () => (searched.value = ''));
const options = computed(() => {
  const all = (open.value?.choices ?? []).map((name) => ({ name, value: name, label: name }));
  return searched.value ? classesHolding(searched.value, all) : all;
});

const submit = (): Promise<void> =>
  attempt(async () => {
    const [question, answer] = [open.value!, text.value];
    await question.save?.(answer);
    question.answer(answer);
  });
</script>

<template>
  <FormDialog
    v-if="open"
    :title="open.title"
    :width="460"
    :action="open.action"
    :is-complete="isAnswered && !isBusy"
    :failure="failure"
    :on-submit="submit"
    :on-cancel="() => open!.answer(null)"
  >
    <div class="field">
      <p v-if="open.text">{{ open.text }}</p>
      <label v-if="open.name !== undefined" class="field">
        <span>{{ $t('common.name') }}</span>
        <NInput
          v-model:value="text"
          :maxlength="MAX_NAME_LENGTH"
          placeholder=""
          @focus="($event.target as HTMLInputElement).select()"
        />
      </label>
      <NSelect
        v-else-if="open.choices"
        filterable
        :tag="open.allowsNew"
        :value="text || null"
        :options="options"
        :filter="() => true"
        :placeholder="$t('edits.chooseClass')"
        @search="searched = $event"
        @update:show="searched = ''"
        @update:value="text = $event"
      />
    </div>
  </FormDialog>
</template>

<style scoped>
p {
  margin-bottom: 6px;
  overflow-wrap: anywhere;
}
</style>
