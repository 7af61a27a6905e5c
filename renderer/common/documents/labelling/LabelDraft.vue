<script setup lang="ts">
// The classes that a document is about to be given. Its buttons leave the keyboard in the label bar.
import { X } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { shownClass } from '../../../../shared/classes/class-paths';

defineProps<{
  labels: string[];
  onTake: (name: string) => unknown;
  onSave: () => unknown;
  onCancel: () => unknown;
}>();
</script>

<template>
  <div class="draft" role="group" :aria-label="$t('edits.draft')" @mousedown.prevent>
    <div class="chips grow" aria-live="polite">
      <strong>{{ $t('edits.draft') }}</strong>
      <span v-for="name in labels" :key="name" class="tag">
        <span class="clip">{{ shownClass(name) }}</span>
        <button
          :title="$t('edits.take', { name: shownClass(name) })"
          :aria-label="$t('edits.take', { name: shownClass(name) })"
          @click="onTake(name)"
        >
          <X :size="12" />
        </button>
      </span>
      <span class="small muted">{{ $t('edits.draftHint') }}</span>
    </div>
    <NButton size="small" quaternary @click="onCancel">{{ $t('common.cancel') }} (Esc)</NButton>
    <NButton size="small" type="primary" @click="onSave">{{ $t('edits.saveDraft') }} ↵</NButton>
  </div>
</template>

<style scoped>
.draft {
  display: flex;
  flex: none;
  align-items: center;
  gap: 8px;
  padding: 8px 12px 8px 16px;
  border-top: 1px solid var(--line);
  background: var(--accent-wash);
}
.chips {
  align-items: center;
  gap: 6px 8px;
}
.tag {
  display: flex;
  align-items: center;
  gap: 4px;
  max-width: 240px;
  border: 1px solid var(--accent);
  background: var(--surface);
  color: var(--text);
}
.tag button {
  display: flex;
  color: var(--muted);
}
</style>
