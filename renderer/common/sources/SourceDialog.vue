<script setup lang="ts">
import { NCheckbox } from 'naive-ui';
import { storeToRefs } from 'pinia';
import { computed, shallowRef } from 'vue';
import type { SourceChoice } from '../../../shared/sources';
import FormDialog from '../components/FormDialog.vue';
import { documents } from '../format';
import FolderChoice from './FolderChoice.vue';
import { useSourceChoice } from './store';
import TableChoice from './table/TableChoice.vue';

const store = useSourceChoice();
const { question } = storeToRefs(store);
/** Undefined while it is incomplete. */
const chosen = shallowRef<SourceChoice>();
const choice = computed(() =>
  question.value?.preview.kind === 'folder' && !question.value.needsLabel ? {} : chosen.value,
);
</script>

<template>
  <FormDialog
    v-if="question"
    :title="$t(`sources.${question.preview.kind}`)"
    :width="question.preview.kind === 'table' ? 880 : 600"
    :action="$t('sources.go')"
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
    <p v-if="question.preview.kind === 'folder' && !question.needsLabel" class="muted">
      {{ $t('library.notSortedText', { documents: documents(question.preview.documents) }) }}
    </p>
    <FolderChoice
      v-else-if="question.preview.kind === 'folder'"
      :preview="question.preview"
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
