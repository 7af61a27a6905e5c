<script setup lang="ts">
import { ClipboardType, Inbox, Plus, Shapes, Tags } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { storeToRefs } from 'pinia';
import { computed, watch } from 'vue';
import ActionMenu from '../common/components/ActionMenu.vue';
import EmptyState from '../common/components/EmptyState.vue';
import JobProgress from '../common/components/JobProgress.vue';
import NeedsModel from '../common/components/NeedsModel.vue';
import RetrainButton from '../common/components/RetrainButton.vue';
import ScreenFrame from '../common/components/ScreenFrame.vue';
import UndoButton from '../common/documents/labelling/UndoButton.vue';
import { documents, modelName } from '../common/format';
import ChoosePath from '../common/sources/ChoosePath.vue';
import { usePicker } from '../common/sources/picker';
import SourceItem from '../common/sources/SourceItem.vue';
import { useJobs } from '../common/stores/jobs';
import { useOverview } from '../common/stores/overview';
import BatchActions from './BatchActions.vue';
import BatchClasses from './BatchClasses.vue';
import BatchResults from './BatchResults.vue';
import GroupRail from './groups/GroupRail.vue';
import GroupsPane from './groups/GroupsPane.vue';
import { useGroups } from './groups/store';
import { useLearning } from './learning/store';
import PastedText from './PastedText.vue';
import { useSpotCheck } from './spot-check/store';
import { useClassify } from './store';

const { library, activeModel, revision } = storeToRefs(useOverview());
const store = useClassify();
const jobs = useJobs();
const spotCheck = useSpotCheck();
const picker = usePicker();
const [groups, learning] = [useGroups(), useLearning()];

/** With groups and no model yet, there is nothing else to show. */
const showsGroups = computed(
  () =>
    store.pane === 'batch' &&
    Boolean(store.batch) &&
    (groups.isOpen || groups.areNeeded || (!activeModel.value && groups.all.length > 0)),
);
watch(
  [revision, () => store.batch?.id, () => groups.isOpen, () => jobs.unfinished.length],
  () => void learning.catchUp(),
  { immediate: true },
);

const chooseFiles = async (): Promise<void> => store.classifyFiles(await picker.chooseMany('files'));
const chooseInbox = (): Promise<void> => picker.withPath('folder', store.watchFolder);
</script>

<template>
  <ScreenFrame
    :title="$t('classify.title')"
    :summary="activeModel && $t('classify.using', { name: modelName(activeModel) })"
    :on-paths="store.classifyDropped"
  >
    <template v-if="store.batch" #actions>
      <UndoButton v-if="store.pane === 'batch'" />
      <RetrainButton v-if="activeModel && !showsGroups" :on-trained="store.classifyAgain" />
      <BatchActions
        v-if="store.pane === 'batch' && !showsGroups && store.batch.modelId && store.batch.documents"
        :key="store.batch.id"
        :batch="store.batch"
      />
    </template>
    <NeedsModel
      v-if="!activeModel && !store.batch && !groups.areNeeded"
      :icon="Tags"
      :text="$t('classify.needsModel')"
    />
    <template v-else>
      <div class="rail">
        <button
          v-if="!store.batch"
          class="item"
          :aria-current="store.pane === 'batch'"
          @click="store.pane = 'batch'"
        >
          <Tags :size="15" />{{ $t('classify.documents') }}
        </button>
        <button
          v-if="activeModel"
          class="item"
          :aria-current="store.pane === 'paste'"
          @click="store.pane = 'paste'"
        >
          <ClipboardType :size="15" />{{ $t('classify.paste') }}
        </button>
        <h2 v-if="store.batch" class="actions">
          <span class="grow">{{ $t('classify.batches') }}</span>
          <ActionMenu
            :label="$t('classify.more')"
            :actions="[
              [$t('classify.folder'), () => picker.withPath('folder', store.classify)],
              [$t('classify.files'), chooseFiles],
              [$t('classify.table'), () => picker.withPath('table', store.classify)],
              [$t('classify.inbox'), chooseInbox],
            ]"
          >
            <NButton size="tiny" quaternary type="primary" :aria-label="$t('classify.more')">
              <template #icon><Plus /></template>
              {{ $t('classify.add') }}
            </NButton>
          </ActionMenu>
        </h2>
        <SourceItem
          v-for="batch in library.batches"
          :key="batch.id"
          :source="batch"
          :current="store.pane === 'batch' && batch.id === store.batch?.id"
          :on-choose="() => store.show(batch.id)"
        />
        <button
          v-if="!showsGroups && store.pane === 'batch' && groups.all.length"
          class="item"
          @click="groups.isOpen = true"
        >
          <Shapes :size="15" />{{ $t('groups.title') }}
        </button>
        <GroupRail v-if="showsGroups" />
        <BatchClasses
          v-else-if="
            store.batch?.modelId && store.pane === 'batch' && !spotCheck.isOpen && store.status !== 'untraced'
          "
        />
      </div>
      <PastedText v-if="store.pane === 'paste'" />
      <EmptyState
        v-else-if="
          store.batch &&
          !store.batch.documents &&
          !store.batch.untraced &&
          !store.batch.isTable &&
          !jobs.has('classify')
        "
        :icon="Inbox"
        :title="$t('batch.emptyInbox')"
        :text="
          $t(store.batch.watched ? 'batch.emptyInboxText' : 'batch.emptyText', { path: store.batch.path })
        "
      >
        <NButton v-if="!store.batch.watched" type="primary" @click="store.classifyAgain()">{{
          $t('sources.rescan')
        }}</NButton>
      </EmptyState>
      <GroupsPane v-else-if="showsGroups" :key="store.batch!.id" :batch="store.batch!" />
      <BatchResults v-else-if="store.batch?.modelId" :key="store.batch.id" :batch="store.batch" />
      <JobProgress v-else-if="jobs.has('classify')" class="waiting" :job="jobs.ofKind('classify')!" />
      <EmptyState
        v-else-if="!store.batch"
        :icon="Tags"
        :title="$t('classify.empty')"
        :text="$t(activeModel ? 'classify.emptyText' : 'groups.emptyText')"
      >
        <ChoosePath
          primary
          :folder="$t('classify.folder')"
          :table="$t('classify.table')"
          :on-path="store.classify"
        />
        <template #below>
          <div class="actions">
            <NButton quaternary type="primary" @click="chooseFiles">{{ $t('classify.files') }}</NButton>
            <NButton quaternary type="primary" @click="chooseInbox">{{ $t('classify.inbox') }}</NButton>
          </div>
        </template>
      </EmptyState>
      <NeedsModel v-else-if="!activeModel" :icon="Tags" :text="$t('classify.needsModel')">
        <NButton @click="groups.find('unsorted')">
          <template #icon><Shapes /></template>
          {{ $t('groups.start') }}
        </NButton>
      </NeedsModel>
      <EmptyState
        v-else
        :icon="Tags"
        :title="$t('classify.waiting', { name: store.batch.name })"
        :text="$t('classify.waitingText', { documents: documents(store.batch.documents) })"
      >
        <NButton type="primary" @click="store.classifyAgain()">{{ $t('classify.start') }}</NButton>
      </EmptyState>
    </template>
  </ScreenFrame>
</template>

<style scoped>
.rail {
  width: clamp(168px, 14vw, 208px);
}
h2.actions {
  padding: 10px 0 2px 10px;
}
</style>
