<script setup lang="ts">
import type { EChartsOption } from 'echarts';
import { useTemplateRef, watch } from 'vue';
import { useSettings } from '../stores/settings';

const props = defineProps<{ option: EChartsOption; height?: number; label: string }>();
const settings = useSettings();
const box = useTemplateRef<HTMLElement>('box');

watch([box, () => props.option, () => settings.isDark], async ([element, option, isDark], _, onCleanup) => {
  const replaced = new AbortController();
  onCleanup(() => replaced.abort());
  // The chart library is large, and is loaded only when a chart is shown.
  const { drawChart } = await import('./charts');
  if (element && !replaced.signal.aborted) replaced.signal.onabort = drawChart(element, option, isDark);
});
</script>

<template>
  <div
    ref="box"
    role="img"
    :aria-label="label"
    :style="{ height: height ? `${height}px` : 'max(300px, 100vh - 400px)' }"
  ></div>
</template>
