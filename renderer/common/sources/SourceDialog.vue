<script setup lang="ts">
import { NButton, NModal } from 'naive-ui';
import { storeToRefs } from 'pinia';
import { shallowRef } from 'vue';
import type { SourceChoice } from '../../../shared/sources';
import LevelChoice from './LevelChoice.vue';
import { useSourceChoice } from './store';
import TableChoice from './TableChoice.vue';

const { question } = storeToRefs(useSourceChoice());
/** Undefined while it is incomplete. */
const choice = shallowRef<SourceChoice>();
</script>

<template>
  <NModal
    v-if="question"
    show
    preset="card"
    :title="$t(`sources.${question.preview.kind}`)"
    :closable="false"
    :style="{ width: question.preview.kind === 'table' ? '880px' : '600px' }"
    @update:show="question.answer(null)"
  >
    <LevelChoice
      v-if="question.preview.kind === 'folder'"
      :levels="question.preview.levels"
      @choose="choice = $event"
    />
    <TableChoice
      v-else-if="question.preview.kind === 'table'"
      :path="question.path"
      :needs-label="question.needsLabel"
      :first="question.preview"
      @choose="choice = $event"
    />
    <template #footer>
      <div class="actions">
        <span class="grow clip small muted">{{ question.path }}</span>
        <NButton @click="question.answer(null)">{{ $t('common.cancel') }}</NButton>
        <NButton type="primary" :disabled="!choice" @click="question.answer(choice!)">{{
          $t('sources.go')
        }}</NButton>
      </div>
    </template>
  </NModal>
</template>
