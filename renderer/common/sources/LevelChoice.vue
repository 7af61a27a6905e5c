<script setup lang="ts">
import { NRadio, NRadioGroup } from 'naive-ui';
import { ref, watchEffect } from 'vue';
import type { SourceChoice } from '../../../shared/sources';
import { documents, nameList } from '../format';

defineProps<{ levels: { classes: number; names: string[]; documents: number }[] }>();
const emit = defineEmits<{ choose: [choice: SourceChoice] }>();
const classLevel = ref(1);
watchEffect(() => emit('choose', { classLevel: classLevel.value }));
</script>

<template>
  <NRadioGroup v-model:value="classLevel" class="levels">
    <NRadio v-for="(level, i) in levels" :key="i" :value="i + 1">
      <strong>{{ $t('sources.level', { n: i + 1 }) }}</strong> ·
      {{ $t('common.inClasses', { documents: documents(level.documents), n: level.classes }, level.classes) }}
      <p class="muted">{{ nameList(level.names, level.classes) }}</p>
    </NRadio>
  </NRadioGroup>
</template>

<style scoped>
.levels {
  display: grid;
  gap: 14px;
}
</style>
