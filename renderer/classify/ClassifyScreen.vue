<script setup lang="ts">
import { Inbox, ListChecks, Tags } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { storeToRefs } from 'pinia';
import { computed, watchEffect } from 'vue';
import { useClassList } from '../common/class-list/store';
import EmptyState from '../common/components/EmptyState.vue';
import JobProgress from '../common/components/JobProgress.vue';
import NoModel from '../common/components/NoModel.vue';
import ScreenFrame from '../common/components/ScreenFrame.vue';
import UndoButton from '../common/documents/labelling/UndoButton.vue';
import { documents } from '../common/format';
import { call } from '../common/host';
import { useJobs } from '../common/stores/jobs';
import { useOverview } from '../common/stores/overview';
import { countsRows } from '../locales/app/units';
import BatchActions from './BatchActions.vue';
import BatchRail from './BatchRail.vue';
import BatchResults from './BatchResults.vue';
import FirstBatch from './FirstBatch.vue';
import GroupsPane from './groups/GroupsPane.vue';
import { useGroups } from './groups/store';
import { useLearning } from './learning/store';
import PastedText from './PastedText.vue';
import { useClassify } from './store';
import UnattendedButton from './unattended/UnattendedButton.vue';

const classList = useClassList();
const { activeModel } = storeToRefs(useOverview());
const [store, jobs, groups, learning] = [useClassify(), useJobs(), useGroups(), useLearning()];

/** With groups and no results yet, there is nothing else to show. */
const showsGroups = computed(
  () =>
    store.pane === 'batch' &&
    Boolean(store.batch) &&
    (groups.isOpen ||
      (!store.hasResults && (groups.areNeeded || (!activeModel.value && groups.all.length > 0)))),
);

// A table's documents are counted as rows, in all that is said while it is on show.
watchEffect((onCleanup) => {
  countsRows.value = store.pane === 'batch' && Boolean(store.batch?.isTable);
  onCleanup(() => (countsRows.value = false));
});

const isEmptyFolder = computed(() => {
  const { batch } = store;
  return batch && !batch.isTable && !batch.documents && !batch.untraced && !jobs.has('classify');
});
</script>

<template>
  <ScreenFrame :title="$t('classify.title')" :on-paths="store.classifyDropped">
    <template v-if="store.batch" #actions>
      <UndoButton v-if="store.pane === 'batch'" />
      <NButton v-if="store.pane === 'batch'" quaternary @click="classList.open()">
        <template #icon><ListChecks /></template>
        {{ $t('classList.title') }}
      </NButton>
      <UnattendedButton
        v-if="store.pane === 'batch' && !showsGroups && !store.batch.isTable && !store.batch.choice.files"
        :key="`unattended ${store.batch.id}`"
        :batch="store.batch"
      />
      <BatchActions
        v-if="
          store.pane === 'batch' &&
          !showsGroups &&
          !learning.isAwaited &&
          store.hasResults &&
          store.batch.documents
        "
        :key="store.batch.id"
        :batch="store.batch"
      />
    </template>
    <BatchRail :shows-groups="showsGroups" />
    <PastedText v-if="store.pane === 'paste'" />
    <EmptyState
      v-else-if="store.batch && isEmptyFolder"
      :icon="Inbox"
      :title="$t('batch.emptyInbox')"
      :text="$t(store.batch.watched ? 'batch.emptyInboxText' : 'batch.emptyText', { path: store.batch.path })"
    >
      <NButton
        v-if="!store.batch.watched"
        type="primary"
        @click="call('batches.classify', { path: store.batch.path })"
        >{{ $t('sources.rescan') }}</NButton
      >
    </EmptyState>
    <NoModel v-else-if="store.batch && learning.isAwaited && !jobs.has('classify')" :icon="Tags" />
    <GroupsPane v-else-if="showsGroups" :key="store.batch!.id" :batch="store.batch!" />
    <BatchResults
      v-else-if="store.batch && store.hasResults && (store.batch.modelId || !activeModel)"
      :key="store.batch.id"
      :batch="store.batch"
    />
    <JobProgress v-else-if="jobs.has('classify')" class="waiting" :job="jobs.ofKind('classify')!" />
    <FirstBatch v-else-if="!store.batch" />
    <NoModel v-else-if="!activeModel" :icon="Tags" />
    <EmptyState
      v-else
      :icon="Tags"
      :title="$t('classify.waiting', { name: store.batch.name })"
      :text="$t('classify.waitingText', { documents: documents(store.batch.documents) })"
    >
      <NButton type="primary" @click="store.update()">{{ $t('classify.start') }}</NButton>
    </EmptyState>
  </ScreenFrame>
</template>
