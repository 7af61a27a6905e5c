<script setup lang="ts">
// The other columns of a table's row.
import type { Hits } from '../../../../shared/library';
import { columnTitle } from '../../format';
import MarkedText from '../MarkedText.vue';

defineProps<{ cells: { header: string; text: string; hits?: Hits }[] }>();
</script>

<template>
  <dl v-if="cells.length" class="cells small">
    <div v-for="{ header, text, hits } in cells" :key="header" :class="{ wide: text.length > 24 }">
      <dt class="muted clip" :title="header">{{ columnTitle(header) }}</dt>
      <dd><MarkedText :text="text" :marks="hits" /></dd>
    </div>
  </dl>
</template>

<style scoped>
.cells {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(130px, 1fr));
  gap: 10px 16px;
  margin: 14px 0 0;
  padding: 12px 14px;
  border-radius: 6px;
  background: var(--panel);
}
.wide {
  grid-column: 1 / -1;
}
dd {
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
</style>
