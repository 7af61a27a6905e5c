<script setup lang="ts">
import { storeToRefs } from 'pinia';
import { shallowRef } from 'vue';
import type { SourceChoice } from '../../../shared/sources';
import FormDialog from '../components/FormDialog.vue';
import FolderChoice from './FolderChoice.vue';
import { useSourceChoice } from './store';
import TableChoice from './TableChoice.vue';

const { question } = storeToRefs(useSourceChoice());
/** Undefined while it is incomplete. */
const choice = shallowRef<SourceChoice>();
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
    <FolderChoice
      v-if="question.preview.kind === 'folder'"
      :preview="question.preview"
      @choose="choice = $event"
    />
    <TableChoice
      v-else-if="question.preview.kind === 'table'"
      :path="question.path"
      :needs-label="question.needsLabel"
      :first="question.preview"
      @choose="choice = $event"
    />
  </FormDialog>
</template>
