<script setup lang="ts">
import { ALT_KEY } from '../../keyboard';

/** A choice that Alt and `shortcut` make, or Enter while it is marked. A click leaves the keyboard where it is. */
defineProps<{ shortcut: string | number; name: string; note?: string; isMarked?: boolean }>();
</script>

<template>
  <button
    class="choice"
    :class="{ marked: isMarked }"
    :title="`${name} (${ALT_KEY}${shortcut})`"
    @mousedown.prevent
  >
    <kbd>{{ isMarked ? '↵' : ALT_KEY + shortcut }}</kbd>
    <span class="clip">{{ name }}</span>
    <span v-if="note" class="small number">{{ note }}</span>
  </button>
</template>

<style scoped>
.choice {
  display: flex;
  align-items: center;
  gap: 6px;
  min-width: 0;
  max-width: 100%;
  height: 28px;
  padding: 0 10px 0 5px;
  border: 1px solid var(--line);
  border-radius: 6px;
  background: var(--surface);
}
.choice:enabled:hover,
.marked {
  border-color: var(--accent);
}
.marked {
  background: var(--accent-wash);
}
.choice .small {
  flex: none;
  color: var(--muted);
}
kbd {
  flex: none;
  min-width: 38px;
  padding: 0 4px;
  text-align: center;
  border-radius: 4px;
  background: var(--hover);
  color: var(--muted);
  font: inherit;
  font-size: 11px;
}
.choice:disabled {
  opacity: 0.5;
  cursor: default;
}
</style>
