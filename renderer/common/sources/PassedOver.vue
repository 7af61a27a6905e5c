<script setup lang="ts">
// How many of a source's files were passed over and, on a click, which.
import { NButton, NModal } from 'naive-ui';
import { shallowRef } from 'vue';
import type { SourceSummary } from '../../../shared/library';
import { count } from '../format';
import { call } from '../host';

const props = defineProps<{ source: SourceSummary }>();
const paths = shallowRef<string[]>();

async function show(): Promise<void> {
  paths.value = await call('library.passedOver', { sourceId: props.source.id });
}
</script>

<template>
  <p class="passed small muted">
    {{ $t('sources.passedOver', { n: count(source.passedOver) }) }}
    <NButton text size="tiny" type="primary" @click="show">{{ $t('sources.showPassed') }}</NButton>
  </p>
  <NModal
    v-if="paths"
    show
    preset="card"
    :title="$t('sources.passedTitle', { name: source.name })"
    :style="{ width: '560px' }"
    @update:show="paths = undefined"
  >
    <p class="muted">{{ $t('sources.passedText') }}</p>
    <ul tabindex="0">
      <li v-for="path in paths" :key="path" class="clip" :title="path">{{ path }}</li>
      <li v-if="source.passedOver > paths.length" class="muted">…</li>
    </ul>
  </NModal>
</template>

<style scoped>
.passed {
  padding: 0 10px 4px;
}
ul {
  max-height: 50vh;
  margin: 10px 0 0;
  padding: 0;
  overflow: auto;
  list-style: none;
}
li {
  padding: 5px 0;
  border-top: 1px solid var(--line-soft);
}
</style>
