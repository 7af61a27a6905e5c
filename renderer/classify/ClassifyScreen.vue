<script setup lang="ts">
import { Tags } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { storeToRefs } from 'pinia';
import ChoosePath from '../sources/ChoosePath.vue';
import EmptyState from '../common/EmptyState.vue';
import { documents } from '../common/format';
import JobProgress from '../common/JobProgress.vue';
import { useJobs } from '../common/jobs';
import NeedsModel from '../common/NeedsModel.vue';
import { useOverview } from '../common/overview';
import RailItem from '../common/RailItem.vue';
import RemoveButton from '../common/RemoveButton.vue';
import ScreenFrame from '../common/ScreenFrame.vue';
import BatchResults from './BatchResults.vue';
import { useClassify } from './store';

const { library, activeModel } = storeToRefs(useOverview());
const store = useClassify();
const jobs = useJobs();
</script>

<template>
  <ScreenFrame
    :title="$t('classify.title')"
    :summary="activeModel && $t('classify.using', { id: activeModel.id })"
    :on-path="store.classify"
  >
    <template v-if="activeModel && store.batch" #actions>
      <ChoosePath :folder="$t('classify.folder')" :table="$t('classify.table')" :on-path="store.classify" />
    </template>
    <NeedsModel v-if="!activeModel" :icon="Tags" :text="$t('classify.needsModel')" />
    <template v-else>
      <div v-if="store.batch" class="rail">
        <div v-for="batch in library.batches" :key="batch.id" class="batch">
          <RailItem
            :name="batch.name"
            :size="batch.documents"
            :current="batch.id === store.batch.id"
            @click="store.chosenPath = batch.path"
          />
          <RemoveButton :source="batch" />
        </div>
      </div>
      <JobProgress v-if="jobs.ofKind('classify')" class="waiting" :job="jobs.ofKind('classify')!" />
      <EmptyState
        v-else-if="!store.batch"
        :icon="Tags"
        :title="$t('classify.empty')"
        :text="$t('classify.emptyText')"
      >
        <ChoosePath
          primary
          :folder="$t('classify.folder')"
          :table="$t('classify.table')"
          :on-path="store.classify"
        />
      </EmptyState>
      <EmptyState
        v-else-if="!store.batch.modelId"
        :icon="Tags"
        :title="$t('classify.waiting', { name: store.batch.name })"
        :text="$t('classify.waitingText', { documents: documents(store.batch.documents) })"
      >
        <NButton type="primary" @click="store.classifyAgain()">{{ $t('classify.start') }}</NButton>
      </EmptyState>
      <BatchResults v-else :batch="store.batch" />
    </template>
  </ScreenFrame>
</template>

<style scoped>
.batch {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: 2px;
}
</style>
