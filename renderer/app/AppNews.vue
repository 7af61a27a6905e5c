<script setup lang="ts">
import { useEdits } from '../common/documents/edits';
import { useNotices } from '../common/stores/notices';

const notices = useNotices();
const edits = useEdits();
</script>

<template>
  <div role="status">
    <div v-if="notices.news" class="news small">
      <p>{{ notices.news.word() }}</p>
      <button v-if="notices.news.canUndo" @mousedown.prevent @click="edits.undo">
        {{ $t('edits.undo') }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.news {
  max-height: 30vh;
  margin-bottom: 8px;
  padding: 8px 10px;
  overflow: hidden;
  border-radius: 8px;
  background: var(--text);
  color: var(--surface);
  overflow-wrap: anywhere;
  white-space: pre-line;
}
button {
  margin-top: 4px;
  font-weight: 600;
  text-decoration: underline;
}
</style>
