<script setup lang="ts">
import { NModal } from 'naive-ui';
import { shallowRef } from 'vue';
import { joinLabels, labelsOf } from '../../shared/classes/label-sets';
import type { Member } from '../../shared/evaluate/evaluation';
import DocumentPreview from '../common/documents/preview/DocumentPreview.vue';
import { call } from '../common/host';
import { useLatest } from '../common/latest';
import { useJobs } from '../common/stores/jobs';

const props = defineProps<{ modelId: number; documentId: number }>();
const jobs = useJobs();
// The first search for similar documents reads the whole library, which would slow a batch that is still being classified.
const similar = useLatest(
  () => (jobs.has('classify') ? undefined : `${props.modelId} ${props.documentId}`),
  () => call('explanations.similar', { ...props }),
);
const opened = shallowRef<Member>();
</script>

<template>
  <span v-if="!similar?.length" class="muted">{{
    $t(similar ? 'explanation.noSimilar' : 'explanation.looking')
  }}</span>
  <button
    v-for="example in similar"
    :key="example.id"
    class="item"
    :title="example.excerpt"
    @click="opened = example"
  >
    <span class="grow clip">{{ example.row ? example.excerpt : example.name }}</span>
    <span class="tag clip">{{ joinLabels(labelsOf(example)) }}</span>
  </button>
  <NModal
    preset="card"
    :show="Boolean(opened)"
    :title="$t('explanation.example')"
    size="small"
    style="width: 680px"
    @update:show="opened = undefined"
  >
    <DocumentPreview :row="opened" style="height: 60vh" />
  </NModal>
</template>

<style scoped>
.item {
  gap: 6px;
  height: 24px;
  padding: 0;
}
</style>
