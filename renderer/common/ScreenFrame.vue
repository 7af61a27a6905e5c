<script setup lang="ts">
import { ref } from 'vue';
import { host } from './host';

const props = defineProps<{ title: string; summary?: string; onPath?: (path: string) => Promise<void> }>();

/** Only Electron tells a page where a dropped file lies. */
const takesDrops = (): boolean => Boolean(props.onPath && host.pathOf);
const isDraggedOver = ref(false);

async function onDrop(event: DragEvent): Promise<void> {
  isDraggedOver.value = false;
  if (!takesDrops()) return;
  const paths = [...(event.dataTransfer?.files ?? [])].map((file) => host.pathOf!(file));
  for (const path of paths.filter(Boolean)) await props.onPath!(path);
}
</script>

<template>
  <section
    class="screen"
    :class="{ target: isDraggedOver }"
    @dragover.prevent="isDraggedOver = takesDrops()"
    @dragleave="isDraggedOver = false"
    @drop.prevent="onDrop"
  >
    <header>
      <h1>{{ title }}</h1>
      <span class="summary muted clip">{{ summary }}</span>
      <div class="actions"><slot name="actions" /></div>
    </header>
    <div class="body"><slot /></div>
  </section>
</template>

<style scoped>
.screen {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
.target {
  outline: 2px dashed var(--accent);
  outline-offset: -8px;
}
header {
  display: flex;
  flex: none;
  align-items: center;
  gap: 14px;
  height: 56px;
  padding: 0 20px;
  border-bottom: 1px solid var(--line);
}
h1 {
  flex: none;
  font-size: 17px;
}
.summary {
  flex: 1;
}
.body {
  display: flex;
  flex: 1;
  min-height: 0;
}
</style>
