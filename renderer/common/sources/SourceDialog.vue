<script setup lang="ts">
import { NCheckbox } from 'naive-ui';
import { storeToRefs } from 'pinia';
import { computed, shallowRef } from 'vue';
import type { SourceChoice } from '../../../shared/sources';
import FormDialog from '../components/FormDialog.vue';
import { documents } from '../format';
import FolderQuestion from './FolderQuestion.vue';
import { useSourceChoice } from './store';
import TableChoice from './table/TableChoice.vue';

const store = useSourceChoice();
const { question } = storeToRefs(store);
/** Undefined while it is incomplete. */
const chosen = shallowRef<SourceChoice>();
const isUnsortedFolder = computed(
  () => question.value?.preview.kind === 'folder' && !question.value.needsLabel && !question.value.kept,
);
const choice = computed(() => (isUnsortedFolder.value ? {} : chosen.value));
</script>

<template>
  <FormDialog
    v-if="question"
    :title="$t(question.kept ? 'folders.rolesTitle' : `sources.${question.preview.kind}`)"
    :width="question.preview.kind === 'table' ? 880 : 600"
    :action="$t(question.kept ? 'folders.apply' : 'sources.go')"
    :is-complete="Boolean(choice)"
    :note="question.path"
    :on-submit="() => question!.answer(choice!)"
    :on-cancel="() => question!.answer(null)"
  >
    <NCheckbox
      v-if="question.isEither"
      class="either"
      :checked="!question.needsLabel"
      @update:checked="store.setSorted(!$event)"
    >
      {{ $t('library.notSorted') }}
    </NCheckbox>
    <p v-if="question.preview.kind === 'folder' && isUnsortedFolder" class="muted">
      {{ $t('library.notSortedText', { documents: documents(question.preview.documents) }) }}
    </p>
    <FolderQuestion
      v-else-if="question.preview.kind === 'folder'"
      :path="question.path"
      :needs-label="question.needsLabel"
      :first="question.preview"
      :kept="question.kept"
      @choose="chosen = $event"
    />
    <TableChoice
      v-else-if="question.preview.kind === 'table'"
      :key="String(question.needsLabel)"
      :path="question.path"
      :needs-label="question.needsLabel"
      :first="question.preview"
      @choose="chosen = $event"
    />
  </FormDialog>
</template>

<style scoped>
.either {
  margin-bottom: 12px;
}
</style>
