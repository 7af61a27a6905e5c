<script setup lang="ts">
import { NAlert } from 'naive-ui';
import { useEdits } from '../common/edits';
import { failureText } from '../common/format';
import { useNotices } from '../common/notices';

const notices = useNotices();
const edits = useEdits();
</script>

<template>
  <NAlert v-if="notices.failure" class="failure" type="error" closable @close="notices.failure = null">
    {{ failureText(notices.failure) }}
  </NAlert>
  <div v-else-if="notices.news" class="news" role="status">
    <span>{{ notices.news.text }}</span>
    <button v-if="notices.news.canUndo" @mousedown.prevent @click="edits.undo">{{ $t('edits.undo') }}</button>
  </div>
</template>

<style scoped>
.failure,
.news {
  position: absolute;
  inset: auto 0 60px;
  z-index: 10;
  margin: auto;
  box-shadow: 0 6px 24px #0003;
  overflow-wrap: anywhere;
}
.failure {
  width: min(680px, 90%);
  background: var(--surface);
}
.news {
  display: flex;
  gap: 16px;
  width: fit-content;
  max-width: 80%;
  padding: 8px 16px;
  border-radius: 8px;
  background: var(--text);
  color: var(--surface);
  pointer-events: none;
}
.news button {
  flex: none;
  font-weight: 600;
  text-decoration: underline;
  pointer-events: auto;
}
</style>
