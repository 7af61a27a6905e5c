<script setup lang="ts">
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { host } from '../host';
import { useNotices } from '../stores/notices';

const props = defineProps<{
  title: string;
  summary?: string;
  onPaths?: (paths: string[], folders: string[]) => Promise<void>;
}>();
const { t } = useI18n();

/** Only Electron tells a page where a dropped file lies. */
const takesDrops = (): boolean => Boolean(props.onPaths && host.pathOf);
const isDraggedOver = ref(false);

function onDragOver(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  isDraggedOver.value = takesDrops();
}

async function take(event: DragEvent): Promise<void> {
  isDraggedOver.value = false;
  const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === 'file');
  if (!items.length) return;
  event.preventDefault();
  if (!takesDrops()) return props.onPaths && useNotices().tell(() => t('app.noDrops'));
  const pathsOf = (some: DataTransferItem[]): string[] =>
    some.map((item) => host.pathOf!(item.getAsFile()!)).filter(Boolean);
  await props.onPaths!(pathsOf(items), pathsOf(items.filter((item) => item.webkitGetAsEntry()?.isDirectory)));
}
</script>

<template>
  <section
    class="screen"
    :class="{ target: isDraggedOver }"
    @dragover="onDragOver"
    @dragleave="isDraggedOver = false"
    @drop="take"
  >
    <header>
      <h1>{{ title }}</h1>
      <div v-if="$slots.subject" class="actions"><slot name="subject" /></div>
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
