<script setup lang="ts">
import { RefreshCw } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { storeToRefs } from 'pinia';
import { computed, ref } from 'vue';
import { useClassList } from '../common/class-list/store';
import JobProgress from '../common/components/JobProgress.vue';
import ScreenFrame from '../common/components/ScreenFrame.vue';
import DocumentBrowser from '../common/documents/DocumentBrowser.vue';
import UndoButton from '../common/documents/labelling/UndoButton.vue';
import ListTools from '../common/documents/list/ListTools.vue';
import { documents } from '../common/format';
import ChoosePath from '../common/sources/ChoosePath.vue';
import ScanNotice from '../common/sources/ScanNotice.vue';
import { useJobs } from '../common/stores/jobs';
import { useNavigation } from '../common/stores/navigation';
import { useOverview } from '../common/stores/overview';
import ClassRail from './ClassRail.vue';
import ListedStart from './ListedStart.vue';
import FirstSteps from './FirstSteps.vue';
import RemovedDocuments from './RemovedDocuments.vue';
import { useLibrary } from './store';

const { library } = storeToRefs(useOverview());
const store = useLibrary();
const jobs = useJobs();
const classList = useClassList();
const { go } = useNavigation();
const isStarted = computed(
  () => library.value.sources.length + library.value.documents + library.value.removed > 0,
);
const needsGroups = computed(() => library.value.classes.length < 2 && library.value.batches.length > 0);
const description = computed(
  () => library.value.classes.find(({ id }) => id === store.scope.classId)?.description,
);
const found = ref(0);
</script>

<template>
  <ScreenFrame
    :title="$t('library.title')"
    :summary="
      isStarted
        ? $t(
            'common.inClasses',
            { documents: documents(library.documents), n: library.classes.length },
            library.classes.length,
          )
        : ''
    "
    :on-paths="store.addAll"
  >
    <template v-if="isStarted" #actions>
      <UndoButton />
      <NButton quaternary :disabled="jobs.has('import')" @click="store.rescan">
        <template #icon><RefreshCw /></template>
        {{ $t('sources.rescan') }}
      </NButton>
      <ChoosePath :folder="$t('library.addFolder')" :table="$t('library.addTable')" :on-path="store.add" />
      <NButton
        v-if="!library.models.length && classList.isEnough && library.batches.length"
        type="primary"
        @click="go('classify')"
      >
        {{ $t('classList.next') }}
      </NButton>
      <NButton
        v-else-if="!library.models.length"
        type="primary"
        @click="go(needsGroups ? 'classify' : 'train')"
      >
        {{ $t(needsGroups ? 'library.nextGroups' : 'library.next') }}
      </NButton>
    </template>
    <template v-if="isStarted">
      <ClassRail />
      <RemovedDocuments v-if="store.scope.removed" />
      <div v-else class="column">
        <div class="tools">
          <ListTools
            v-model="store.view"
            :sorts="['name', 'class', 'type', 'added']"
            :types="library.types"
          />
          <span class="grow number small muted" role="status">{{ documents(found) }}</span>
        </div>
        <p v-if="store.scope.status" class="meaning">{{ $t(`library.help.${store.scope.status}`) }}</p>
        <p v-if="description" class="meaning">{{ description }}</p>
        <ScanNotice
          v-if="!jobs.has('import')"
          :scans="library.sources.reduce((sum, { scans }) => sum + scans, 0)"
          :on-read="store.readScans"
        />
        <DocumentBrowser
          :query="store.query"
          :empty-text="$t(store.view.search || store.view.type ? 'lists.noHits' : 'library.noDocuments')"
          @count="found = $event"
        />
      </div>
    </template>
    <JobProgress v-else-if="jobs.has('import')" class="waiting" :job="jobs.ofKind('import')!" />
    <ListedStart v-else-if="classList.listed.length" />
    <FirstSteps v-else />
  </ScreenFrame>
</template>
